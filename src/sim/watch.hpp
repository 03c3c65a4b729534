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
    if (bytes_.size() <= kFewBytes) {
      for (const Byte& byte : bytes_) difference |= std::to_integer<int>(*byte.address ^ byte.last);
    } else {
      for (const Word& word : words_) difference |= (word.load() ^ word.last) & word.mask;
    }
    return difference != 0;
  }

  void reset() {
    if (bytes_.size() <= kFewBytes) {
      for (Byte& byte : bytes_) byte.last = *byte.address;
      return;
    }
    for (Word& word : words_) word.last = word.load();
  }

 private:
  /// A processor stalls on loading a word of which it has just stored a part, for longer than it
  /// takes to compare this many bytes one by one.
  static constexpr std::size_t kFewBytes = 4;

  struct Byte {
    const std::byte* address = nullptr;
    std::byte last{};
  };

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

  std::vector<Byte> bytes_;
  std::vector<Word> words_;
};

}  // namespace gamechip::sim
