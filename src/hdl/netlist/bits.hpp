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

constexpr bool is_constant(Bit bit) { return bit < kFirstWireBit; }

}  // namespace gamechip::hdl
