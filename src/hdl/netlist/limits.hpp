// How large a design may be.
#pragma once

#include <cstddef>

namespace gamechip::hdl {

struct Limits {
  std::size_t cells = 0;
  std::size_t memory_words = 0;  ///< Of up to 64 bits, in all memories.
};

inline constexpr Limits kPlayerLimits{.cells = 30'000, .memory_words = 65'536};
/// An Artix-7 100T has 63,400 LUTs, 126,800 flip-flops and 4,976,640 bits of block RAM.
inline constexpr Limits kProjectLimits{.cells = 250'000, .memory_words = 8 << 20};

}  // namespace gamechip::hdl
