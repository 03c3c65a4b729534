// A netlist numbers its wires bit by bit.
#pragma once

#include <cstdint>
#include <vector>

namespace gamechip::hdl {

using Bit = std::uint32_t;
/// The least significant first.
using Bits = std::vector<Bit>;

inline constexpr Bit kZero = 0;
inline constexpr Bit kOne = 1;
inline constexpr Bit kUnknown = 2;  ///< x or z
inline constexpr Bit kFirstWireBit = 3;

/// A simulator keeps bits in words of this many.
inline constexpr std::size_t kWordBits = 64;

constexpr std::size_t words_for(std::size_t bits) { return (bits + kWordBits - 1) / kWordBits; }

constexpr bool is_constant(Bit bit) { return bit < kFirstWireBit; }

}  // namespace gamechip::hdl
