// Tables as spreadsheets save them, read and written by libcsv.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/line_reader.hpp"

namespace gamechip {

struct CsvRow {
  std::size_t line = 0;            ///< Where the row starts. A cell in quotes may span lines.
  std::vector<std::string> cells;  ///< Trimmed, and without their quotes.

  /// Empty past the row's end.
  std::string_view cell(std::size_t index) const {
    return index < cells.size() ? cells[index] : std::string_view();
  }
};

/// The rows that are not blank. The separator is the one that Excel's first line "sep=;" names, or
/// else whichever of tab, semicolon and comma divides the most rows, in that order if they tie.
/// Throws InputError for a misplaced quote, and beyond 16 MiB or 1,000,000 cells.
std::vector<CsvRow> read_csv(LineReader& lines);

/// One row, with commas, every cell in quotes, and no line end. Formulas are not disarmed.
std::string csv_line(std::span<const std::string> cells);

}  // namespace gamechip
