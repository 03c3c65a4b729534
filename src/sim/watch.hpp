// Tells cheaply whether any of many signals has changed.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "sim/signal.hpp"

namespace gamechip::sim {

/// A circuit keeps its nets side by side, so this compares eight bytes at a time. The signals must
/// lie in storage that is aligned and padded to eight bytes.
class Watch {
 public:
  void add(Signal signal);

  /// Whether any signal differs from when reset() was last called. This runs on every clock.
  bool changed() const {
    std::uint64_t difference = 0;
    for (const Word& word : words_) difference |= (word.load() ^ word.last) & word.mask;
    return difference != 0;
  }

  void reset() {
    for (Word& word : words_) word.last = word.load();
  }

 private:
  struct Word {
    const std::byte* address = nullptr;
    std::uint64_t mask = 0;
    std::uint64_t last = 0;

    std::uint64_t load() const {
      std::uint64_t value = 0;
      std::memcpy(&value, address, sizeof value);
      return value;
    }
  };

  std::vector<Word> words_;
};

}  // namespace gamechip::sim
