#include "sim/watch.hpp"

#include <algorithm>

namespace gamechip::sim {

void Watch::add(Signal signal) {
  for (int i = 0; i < signal.bytes(); ++i) {
    const std::byte* byte = signal.first_byte() + i;
    bytes_.push_back({.address = byte});
    const auto offset = reinterpret_cast<std::uintptr_t>(byte) % sizeof(std::uint64_t);
    auto word = std::ranges::find(words_, byte - offset, &Word::address);
    if (word == words_.end()) word = words_.insert(word, {.address = byte - offset});
    word->mask |= std::uint64_t{0xFF} << (8 * offset);
  }
}

}  // namespace gamechip::sim
