#include "lab/grading/intake/sheet.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gamechip::grading {
namespace {

class SheetParser {
 public:
  SheetParser(std::string_view text, char separator) {
    for (std::size_t i = 0; i < text.size() && cells_ <= kMostCells; ++i) {
      const char c = text[i];
      if (c == '\n') ++line_;
      if (c == '"' && quoted_ && text.substr(i + 1).starts_with('"')) {
        cell_ += text[i++];
      } else if (c == '"' && (quoted_ || cell_.empty())) {
        quoted_ = !quoted_;
      } else if (quoted_ || (c != separator && c != '\n')) {
        if (!cell_.empty() || !trim({&c, 1}).empty()) cell_ += c;
      } else {
        row_.cells.emplace_back(trim(std::exchange(cell_, {})));
        ++cells_;
        if (c == '\n') end_row();
      }
    }
  }

  std::ptrdiff_t divided_rows() const {
    return std::ranges::count_if(rows_, [](const SheetRow& row) { return row.cells.size() > 1; });
  }

  std::vector<SheetRow> take_rows(std::string_view name) && {
    if (cells_ > kMostCells)
      throw InputError("{} has more than the limit of {} cells", name, kMostCells);
    if (quoted_) throw InputError("{}: a quote is never closed", place_in_file(name, row_.line));
    return std::move(rows_);
  }

 private:
  static constexpr std::size_t kMostCells = 1'000'000;

  void end_row() {
    SheetRow row = std::exchange(row_, {line_});
    if (!std::ranges::all_of(row.cells, &std::string::empty)) rows_.push_back(std::move(row));
  }

  std::vector<SheetRow> rows_;
  std::size_t line_ = 1;
  SheetRow row_{1};
  std::string cell_;  // It never starts with a blank.
  std::size_t cells_ = 0;
  bool quoted_ = false;
};

}  // namespace

std::vector<SheetRow> read_sheet(LineReader& lines) {
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line).push_back('\n');
    if (text.size() > kMostSheetBytes) {
      throw InputError("{} is larger than the limit of {}", lines.name(),
                       format_bytes(kMostSheetBytes));
    }
  }
  // The first wins a tie, and "Last, First" needs no quotes between the others.
  constexpr std::array kSeparators{'\t', ';', '|', ','};
  const char separator = std::ranges::max(
      kSeparators, {}, [&](char each) { return SheetParser(text, each).divided_rows(); });
  return SheetParser(text, separator).take_rows(lines.name());
}

}  // namespace gamechip::grading
