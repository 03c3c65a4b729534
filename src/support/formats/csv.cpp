#include "support/formats/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "support/error.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

constexpr std::size_t kMostCsvBytes = 16 << 20;
constexpr std::size_t kMostCsvCells = 1'000'000;

/// A text as libcsv divides it with one separator, up to the first fault.
class CsvParser {
 public:
  /// Every line of `text` ends in "\n", and the first one has the number `line`.
  CsvParser(std::string_view text, std::size_t line, char separator) : row_{line} {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, separator);
    for (line_ = line; !text.empty() && !fault_; ++line_) {
      const std::size_t length = text.find('\n') + 1;
      add_line(text.substr(0, length));
      text.remove_prefix(length);
    }
    if (!fault_ && row_.line != line_) fault_ = "a quote is never closed";
  }
  ~CsvParser() { csv_free(&parser_); }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;

  /// A row that a fault interrupts counts too, so that the fault is reported.
  std::ptrdiff_t divided_rows() const {
    return std::ranges::count_if(rows_, [](const CsvRow& row) { return row.cells.size() > 1; }) +
           (row_.cells.empty() ? 0 : 1);
  }

  std::vector<CsvRow> take_rows(std::string_view name) && {
    if (fault_) throw InputError("{}: {}", place_in_file(name, row_.line), *fault_);
    return std::move(rows_);
  }

 private:
  /// libcsv's lenient mode would let `"Bob" Lee` swallow the rows below it. So parsing is strict,
  /// except for a quote in a cell that does not start with one, as in `Robert "Bob" Lee`.
  void add_line(std::string_view line) {
    while (!(line = line.substr(parse(line, CSV_STRICT))).empty()) {
      if (parser_.quoted != 0 || parse(line.substr(0, 1), 0) == 0) {
        fault_ = "a quote is never closed, or text follows the closing quote";
        return;
      }
      line.remove_prefix(1);
    }
    if (cells_ > kMostCsvCells)
      fault_ = fmt::format("there are more than the limit of {} cells", kMostCsvCells);
  }

  std::size_t parse(std::string_view text, unsigned char options) {
    csv_set_opts(&parser_, options | CSV_REPALL_NL);
    return csv_parse(&parser_, text.data(), text.size(), end_cell, end_row, this);
  }

  static void end_cell(void* text, std::size_t size, void* parser) {
    auto& self = *static_cast<CsvParser*>(parser);
    self.row_.cells.emplace_back(trim({static_cast<const char*>(text), size}));
    ++self.cells_;
  }

  static void end_row(int /*terminator*/, void* parser) {
    auto& self = *static_cast<CsvParser*>(parser);
    CsvRow row = std::exchange(self.row_, {self.line_ + 1});
    if (!std::ranges::all_of(row.cells, &std::string::empty)) self.rows_.push_back(std::move(row));
  }

  csv_parser parser_{};
  std::vector<CsvRow> rows_;
  CsvRow row_;
  std::size_t line_ = 0;
  std::size_t cells_ = 0;
  std::optional<std::string> fault_;
};

}  // namespace

std::vector<CsvRow> read_csv(LineReader& lines) {
  std::string separators = "\t;,";
  if (const auto first = lines.peek(0); first && first->size() == 5 && first->starts_with("sep=")) {
    separators = first->substr(4);
    lines.next();
  }
  const std::size_t first_line = lines.line_number() + 1;
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line).push_back('\n');
    if (text.size() > kMostCsvBytes) {
      throw InputError("{} is larger than the limit of {}", lines.name(),
                       format_bytes(kMostCsvBytes));
    }
  }
  const char separator = std::ranges::max(
      separators, {}, [&](char each) { return CsvParser(text, first_line, each).divided_rows(); });
  return CsvParser(text, first_line, separator).take_rows(lines.name());
}

std::string csv_line(std::span<const std::string> cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (!line.empty()) line += ',';
    std::string quoted(2 * cell.size() + 2, '\0');
    line.append(quoted, 0, csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
  }
  return line;
}

}  // namespace gamechip
