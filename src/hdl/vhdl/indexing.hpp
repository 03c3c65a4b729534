// Reading and writing an element or a slice at a place that a signal chooses. This covers RAMs,
// which become logic and flip-flops, and ROMs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {

/// As many as a netlist may have. Further tables stay logic.
inline constexpr std::size_t kMostRomWords = 1 << 16;

/// What a table counts for against that limit, where a word has up to 64 bits.
constexpr std::size_t rom_words(std::size_t size, std::size_t width) {
  return size * ((width + 63) / 64);
}

/// A read of a ROM.
struct TableRead {
  std::string address;             ///< An expression.
  std::vector<std::string> words;  ///< The bits at each address, as Operands::constant() has them.
};

/// For a "$dyn_extract" whose array is a constant of more than 64 elements.
std::optional<TableRead> table_read(const Gate& gate, const Operands& operands);

/// For a "$pmux" that is a `case` or `select` with more than 64 choices, all giving constants.
std::optional<TableRead> table_selection(const Gate& gate, const Operands& operands);

/// The statement of an `always` block that sets the output of a "$dyn_extract".
std::string indexed_read(const Gate& gate, const Operands& operands);

/// The output of a "$dyn_insert" or "$dyn_insert_en": the whole array, with the new element.
std::string indexed_write(const Gate& gate, const Operands& operands);

}  // namespace gamechip::hdl::vhdl
