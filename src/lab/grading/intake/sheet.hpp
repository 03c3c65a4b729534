// The cells of a CSV file, as spreadsheets save one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/line_reader.hpp"

namespace gamechip::grading {

inline constexpr std::size_t kMostSheetBytes = 16 << 20;

struct SheetRow {
  std::size_t line = 0;
  std::vector<std::string> cells;  ///< Trimmed, and without their quotes.

  /// Empty past the row's end.
  std::string_view cell(std::size_t index) const {
    return index < cells.size() ? cells[index] : std::string_view();
  }
};

/// The rows that are not blank. Cells are apart by commas, semicolons, tabs or bars, whichever the
/// most rows have. Throws InputError.
std::vector<SheetRow> read_sheet(LineReader& lines);

}  // namespace gamechip::grading
