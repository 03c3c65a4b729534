// A netlist numbers its wires bit by bit.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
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

/// Those of a signal's bits that fall in its word number `word`; none beyond its end.
inline std::span<const Bit> word_of(std::span<const Bit> bits, std::size_t word) {
  bits = bits.subspan(std::min(word * kWordBits, bits.size()));
  return bits.first(std::min(kWordBits, bits.size()));
}

/// The value of the bits that are 1, among up to a word of bits.
inline std::uint64_t ones_in(std::span<const Bit> bits) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bits.size(); ++i)
    value |= std::uint64_t{bits[i] == kOne ? 1U : 0U} << i;
  return value;
}

}  // namespace gamechip::hdl
