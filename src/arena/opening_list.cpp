#include "arena/opening_list.hpp"

#include <algorithm>
#include <utility>

#include "support/saved_text.hpp"

namespace gamechip {
namespace {

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

/// The words of `text`, less move numbers ("1."), other dots around them, and the "*" that ends a
/// game.
std::vector<std::string> moves_in(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return std::string_view("\t,;\"").find(c) != std::string_view::npos; },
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

std::vector<std::string_view> cells_in(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (quoted || line[i] != separator)) continue;
    cells.push_back(line.substr(start, i - start));
    start = i + 1;
  }
  return cells;
}

/// Where a row of headings says that the moves are.
struct MoveColumn {
  std::size_t index = 0;
  std::size_t next = 0;   ///< The next column with a heading, or `width`.
  std::size_t width = 0;  ///< The number of headings, blank or not.
  char separator = '\t';

  static std::optional<MoveColumn> headed_in(std::string_view line) {
    const auto blank = [](std::string_view cell) { return trim(cell).empty(); };
    for (const char separator : {'\t', ';', ','}) {
      const auto cells = cells_in(line, separator);
      for (const std::string_view heading : {"moves", "opening"}) {
        const auto found = std::ranges::find_if(cells, [&](std::string_view cell) {
          const auto words = moves_in(cell);
          return words.size() == 1 && equal_ignoring_case(words.front(), heading);
        });
        if (found == cells.end()) continue;
        const auto next = std::find_if_not(found + 1, cells.end(), blank);
        return MoveColumn{static_cast<std::size_t>(found - cells.begin()),
                          static_cast<std::size_t>(next - cells.begin()), cells.size(), separator};
      }
    }
    return std::nullopt;
  }

  /// The moves go on from cell to cell, until a remark or the next heading.
  std::string_view part_of(std::string_view line) const {
    const auto cells = cells_in(line, separator);
    if (index >= cells.size()) return "";
    const std::size_t end = next == width ? cells.size() : std::min(next, cells.size());
    std::size_t last = index;
    while (last + 1 < end && std::ranges::all_of(moves_in(cells[last + 1]), has_digit)) ++last;
    return {cells[index].begin(), cells[last].end()};
  }

  /// Whether moves without quotes seem to have pushed the rest of the row past the headings.
  bool overflows_in(std::string_view line) const {
    const auto cells = cells_in(line, separator);
    if (next == width || cells.size() <= width || trim(cells[width]).empty()) return false;
    const std::vector<std::string> words = moves_in(cells[next]);
    return !words.empty() && std::ranges::all_of(words, has_digit);
  }
};

class OpeningListReader final : public RecordReader {
 public:
  OpeningListReader(LineReader& lines, const AnyGame& game) : lines_(lines), game_(game) {
    for (std::size_t ahead = 0; ahead < kMostLinesAboveHeadings && !column_; ++ahead) {
      const auto line = lines_.peek(ahead);
      if (!line || is_playable(*line)) break;
      column_ = MoveColumn::headed_in(*line);
      if (column_ && is_prose(*line) && !has_rows_after(ahead)) column_.reset();
      if (!column_) continue;
      lines_to_skip_ = ahead + 1;
      refuse_setup_column(*line, column_->separator);
    }
    if (!column_) find_unheaded_column();
  }

  std::optional<RecordEntry> next() override {
    while (const auto line = lines_.next()) {
      if (lines_.line_number() <= lines_to_skip_ || is_comment(*line)) continue;
      if (moves_in(*line).empty()) continue;
      RecordEntry entry{lines_.line_number(), opening_in(*line)};
      if (!past_title_ && !column_ && is_title(*line)) continue;
      past_title_ = true;
      if (entry.record.moves.empty()) entry.error = "the column of moves is empty";
      if (column_ && column_->overflows_in(*line))
        entry.error = "there are more cells than headings; put the moves in one cell, in quotes";
      return entry;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kMostLinesAboveHeadings = 20;
  static constexpr std::size_t kMostRowsToSurvey = 1000;

  static std::ptrdiff_t count_moves(std::span<const std::string> words) {
    return std::ranges::count_if(words, has_digit);
  }
  static std::ptrdiff_t moves_in_cell(std::string_view cell) { return count_moves(moves_in(cell)); }

  /// "ACF 2024" is one. "Single Corner Opening 11-15 22-18" is none, though it is mostly words.
  bool is_title(std::string_view line) const {
    if (is_playable(line)) return false;
    std::vector<std::string> words = opening_in(line).moves;
    if (words.empty()) words = moves_in(line);
    const std::ptrdiff_t numbers = count_moves(words);
    const auto first = std::ranges::find_if(words, has_digit);
    const bool opens = first != words.end() && can_open_with({*first});
    const bool wordy = 2 * numbers < std::ssize(words) && first != words.begin();
    if (numbers > 1) return wordy && !opens;
    return wordy || (numbers < std::ssize(words) && !opens);
  }

  Record opening_in(std::string_view line) const {
    return {std::string(game_.name()), {}, moves_in(cell_of_moves(line))};
  }

  bool can_open_with(std::vector<std::string> moves) const try {
    const Record opening{std::string(game_.name()), {}, std::move(moves)};
    game_.check_opening(opening);
    return !opening.moves.empty();
  } catch (const Error&) {
    return false;
  }

  bool is_playable(std::string_view line) const {
    return !is_comment(line) && can_open_with(opening_in(line).moves);
  }

  /// A table's row may start with "#1", "# 1" or "#N/A".
  static bool is_prose(std::string_view line) {
    line = trim(line);
    return line.starts_with("# ") && !has_digit(line.substr(2, 1));
  }

  bool is_comment(std::string_view line) const {
    line = trim(line);
    const char separator = column_ ? column_->separator : '\t';
    return is_prose(line) || (is_remark(line) && line.find(separator) == std::string_view::npos);
  }

  /// A comment gives the headings only if the row below it has that column.
  bool has_rows_after(std::size_t ahead) const {
    while (++ahead < kMostRowsToSurvey) {
      const auto line = lines_.peek(ahead);
      if (!line) break;
      if (!is_comment(*line)) return !opening_in(*line).moves.empty();
    }
    return false;
  }

  void refuse_setup_column(std::string_view headings, char separator) const {
    const std::vector<std::string> fields = setup_fields(game_);
    for (const std::string_view cell : cells_in(headings, separator)) {
      const std::vector<std::string> words = moves_in(to_lower(cell));
      if (words.size() != 1 || std::ranges::count(fields, words.front()) == 0) continue;
      throw InputError(
          "{}: a table cannot give a setup; use records for that, or rename the column {}",
          place_in_file(lines_.name(), lines_to_skip_), quote(words.front()));
    }
  }

  /// The first row that shows where the moves are decides for all, since one move beside a row's
  /// number may look like two.
  void find_unheaded_column() {
    for (std::size_t ahead = 0; ahead < kMostRowsToSurvey && !unheaded_column_; ++ahead) {
      const auto line = lines_.peek(ahead);
      if (!line) return;
      const auto cells = cells_in(*line, '\t');
      const auto fullest = std::ranges::max_element(cells, {}, moves_in_cell);
      if (cells.size() > 1 && moves_in_cell(*fullest) > 1 && is_playable(*line)) {
        unheaded_column_ = fullest - cells.begin();
      }
    }
  }

  std::string_view cell_of_moves(std::string_view line) const {
    if (column_) return column_->part_of(line);
    const auto cells = cells_in(line, '\t');
    const std::string_view fullest = std::ranges::max(cells, {}, moves_in_cell);
    if (moves_in_cell(fullest) > 1) return fullest;
    if (unheaded_column_ && *unheaded_column_ < cells.size()) return cells[*unheaded_column_];
    if (moves_in_cell(line) == 1 && can_open_with(moves_in(fullest))) return fullest;
    return line;  // The tabs are between the moves.
  }

  LineReader& lines_;
  const AnyGame& game_;
  std::optional<MoveColumn> column_;
  std::optional<std::size_t> unheaded_column_;
  std::size_t lines_to_skip_ = 0;
  bool past_title_ = false;
};

}  // namespace

std::unique_ptr<RecordReader> list_of_openings(LineReader& lines, const AnyGame& game) {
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
