#include "arena/matches/opening_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/formats/csv.hpp"
#include "support/text/saved_text.hpp"

namespace gamechip {
namespace {

constexpr std::array<std::string_view, 2> kMoveHeadings{"moves", "opening"};

/// The words of `text`, less move numbers ("1."), other dots around them, and the "*" that ends a
/// game.
std::vector<std::string> moves_in(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return std::string_view("\t\n,;\"").find(c) != std::string_view::npos; },
      ' ');
  std::vector<std::string> moves;
  for (std::string_view word : split(spaced, ' ')) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    if (word.substr(digits).starts_with('.')) word.remove_prefix(digits);
    word.remove_prefix(std::min(word.find_first_not_of('.'), word.size()));
    word = word.substr(0, word.find_last_not_of('.') + 1);
    if (!word.empty() && word != "*") moves.emplace_back(word);
  }
  return moves;
}

/// Why a game cannot start with these moves; empty if it can.
std::string refusal_of(const AnyGame& game, std::vector<std::string> moves) try {
  game.check_opening({std::string(game.name()), {}, std::move(moves)});
  return "";
} catch (const Error& error) {
  return error.what();
}

/// A row of a table may start with "#", "#1", "# 1" or "#N/A", and is then no comment.
bool is_comment_in_table(std::string_view start, bool is_one_cell) {
  return (is_one_cell && is_remark(start)) ||
         (start.starts_with("# ") && !parse_unsigned(start.substr(2, 1)));
}

/// Whether one of kMoveHeadings comes before the first opening.
bool is_table(LineReader& lines, const AnyGame& game) {
  constexpr std::size_t kMostLines = 20;
  for (std::size_t ahead = 0; ahead < kMostLines; ++ahead) {
    const std::string_view line = trim(lines.peek(ahead).value_or(""));
    if (is_comment_in_table(line, line.find_first_of("\t,;") == std::string_view::npos)) continue;
    const std::vector<std::string> words = moves_in(to_lower(line));
    if (std::ranges::find_first_of(words, kMoveHeadings) != words.end()) return true;
    if (!words.empty() && refusal_of(game, words).empty()) break;
  }
  return false;
}

constexpr std::string_view kLayoutHint =
    R"(a title needs "#" before it, and a table needs a column headed "moves")";

class OpeningListReader final : public RecordReader {
 public:
  OpeningListReader(LineReader& lines, const AnyGame& game) : lines_(lines), game_(game) {}

  std::optional<RecordEntry> next() override {
    while (const auto whole = lines_.next()) {
      const std::string_view line = trim(*whole);
      const std::vector<std::string> moves = moves_in(line);
      if (is_remark(line) || moves.empty()) continue;
      RecordEntry entry{lines_.line_number(), {std::string(game_.name()), {}, moves}};
      if (std::exchange(is_first_, false)) entry.error = refusal_of(game_, {moves.front()});
      // The number of a row could pass for a move.
      if (line.find('\t') != std::string_view::npos) entry.error = "a list cannot have tabs";
      if (!entry.error.empty()) entry.error = fmt::format("{}; {}", entry.error, kLayoutHint);
      return entry;
    }
    return std::nullopt;
  }

 private:
  LineReader& lines_;
  const AnyGame& game_;
  bool is_first_ = true;
};

class OpeningTableReader final : public RecordReader {
 public:
  OpeningTableReader(LineReader& lines, const AnyGame& game) : game_(game), rows_(read_csv(lines)) {
    std::erase_if(rows_, [](const CsvRow& row) {
      return is_comment_in_table(row.cell(0), row.cells.size() == 1);
    });
    // A title may have a column's name among its words, but not as a cell.
    while (column_ == headings_.size()) {
      if (next_row_ == rows_.size()) throw InputError("{}: {}", lines.name(), kLayoutHint);
      take_headings(rows_[next_row_++]);
    }
    for (const std::string& field : setup_fields(game)) {
      if (std::ranges::count(headings_, field) == 0) continue;
      throw InputError(
          "{}: a table cannot give a setup; use records for that, or rename the column {}",
          place_in_file(lines.name(), rows_[next_row_ - 1].line), quote(field));
    }
  }

  std::optional<RecordEntry> next() override {
    if (next_row_ == rows_.size()) return std::nullopt;
    const CsvRow& row = rows_[next_row_++];
    RecordEntry entry{row.line, {std::string(game_.name()), {}, moves_in(row.cell(column_))}};
    if (entry.record.moves.empty()) entry.error = "the column of moves is empty";
    for (std::size_t i = column_ + 1; i < row.cells.size(); ++i) {
      if (!row.cells[i].empty() && (i >= headings_.size() || headings_[i].empty()))
        entry.error = "there are more cells than headings; put the moves in one cell, in quotes";
    }
    return entry;
  }

 private:
  void take_headings(const CsvRow& row) {
    headings_.clear();
    for (const std::string& cell : row.cells) headings_.push_back(to_lower(cell));
    for (const std::string_view heading : kMoveHeadings) {
      column_ = std::ranges::find(headings_, heading) - headings_.begin();
      if (column_ < headings_.size()) return;
    }
  }

  const AnyGame& game_;
  std::vector<CsvRow> rows_;
  std::size_t next_row_ = 0;
  std::vector<std::string> headings_;  // In lower case.
  std::size_t column_ = 0;             // That of the moves.
};

}  // namespace

std::unique_ptr<RecordReader> list_of_openings(LineReader& lines, const AnyGame& game) {
  if (is_table(lines, game)) return std::make_unique<OpeningTableReader>(lines, game);
  return std::make_unique<OpeningListReader>(lines, game);
}

std::vector<std::string> setup_fields(const AnyGame& game) {
  const Record start = game.random_game(0, 0);
  const Json known = start.setup.is_null() ? game.replay(start).state : start.setup;
  std::vector<std::string> names;
  for (const auto& field : known.items()) names.push_back(field.key());
  return names;
}

}  // namespace gamechip
