// Reading and writing an element or a slice at a place that a signal chooses. This covers arrays
// of flip-flops, the addresses of RAMs, and ROMs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {

/// A larger array becomes a RAM or a ROM where it can.
inline constexpr std::size_t kMostWordsAsLogic = 64;

/// What a table counts for against Limits::memory_words, where a word has up to 64 bits.
constexpr std::size_t rom_words(std::size_t size, std::size_t width) {
  return size * ((width + 63) / 64);
}

/// A read of a ROM.
struct TableRead {
  std::string address;             ///< An expression.
  std::vector<std::string> words;  ///< The bits at each address, as Operands::constant() has them.
};

/// For a "$dyn_extract" whose array is a constant of more than 64 elements, and fits `room` words.
std::optional<TableRead> table_read(const Gate& gate, const Operands& operands, std::size_t room);

/// For a "$pmux" that is a `case` or `select` with more than 64 choices, all giving constants.
std::optional<TableRead> table_selection(const Gate& gate, const Operands& operands,
                                         std::size_t room);

/// The output of an "$address". Its input is an index, and its parameters are the bits before the
/// first element, those of a word, and those of the memory.
std::string word_address(const Gate& gate, const Operands& operands);

/// The statement of an `always` block that sets the output of a "$dyn_extract".
std::string indexed_read(const Gate& gate, const Operands& operands);

/// The output of a "$dyn_insert": the whole array, with the new element.
std::string indexed_write(const Gate& gate, const Operands& operands);

}  // namespace gamechip::hdl::vhdl
