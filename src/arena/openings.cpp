#include "arena/openings.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "arena/record_files.hpp"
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

/// What the game calls the parts of its setup, or of its position if it needs no setup.
std::vector<std::string> setup_fields(const AnyGame& game) {
  const Record start = game.random_game(0, 0);
  const Json known = start.setup.is_null() ? game.replay(start).state : start.setup;
  std::vector<std::string> names;
  for (const auto& field : known.items()) names.push_back(field.key());
  return names;
}

class OpeningListReader final : public RecordReader {
 public:
  OpeningListReader(LineReader& lines, const AnyGame& game) : lines_(lines), game_(game) {
    for (std::size_t ahead = 0; ahead < kMostLinesAboveHeadings && !column_; ++ahead) {
      const auto line = lines_.peek(ahead);
      if (!line || is_playable(*line)) break;
      find_column(*line);
      if (!column_) continue;
      lines_to_skip_ = ahead + 1;
      refuse_setup_column(*line);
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
      return entry;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kMostLinesAboveHeadings = 20;
  static constexpr std::size_t kMostRowsToSurvey = 1000;
  static constexpr std::array kSeparators{'\t', ';', ','};

  static std::ptrdiff_t count_moves(std::span<const std::string> words) {
    return std::ranges::count_if(words, has_digit);
  }
  static std::ptrdiff_t moves_in_cell(std::string_view cell) { return count_moves(moves_in(cell)); }

  /// "Single Corner Opening 11-15 22-18" is none, though it is mostly words.
  bool is_title(std::string_view line) const {
    std::vector<std::string> words = opening_in(line).moves;
    if (words.empty()) words = moves_in(line);
    if (2 * count_moves(words) >= std::ssize(words) || has_digit(words.front())) return false;
    std::erase_if(words, std::not_fn(has_digit));
    return words.size() < 2 || !can_open_with(std::move(words));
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
  bool is_comment(std::string_view line) const {
    line = trim(line);
    const bool prose = line.starts_with("# ") && !has_digit(line.substr(2, 1));
    return prose || (is_remark(line) && line.find(separator_) == std::string_view::npos);
  }

  void find_column(std::string_view line) {
    for (const char separator : kSeparators) {
      const auto cells = cells_in(line, separator);
      for (const std::string_view heading : {"moves", "opening"}) {
        const auto found = std::ranges::find_if(cells, [&](std::string_view cell) {
          const auto words = moves_in(cell);
          return words.size() == 1 && equal_ignoring_case(words.front(), heading);
        });
        if (found == cells.end()) continue;
        separator_ = separator;
        column_ = found - cells.begin();
        column_is_last_ = found + 1 == cells.end();
        return;
      }
    }
  }

  void refuse_setup_column(std::string_view headings) const {
    const std::vector<std::string> fields = setup_fields(game_);
    for (const std::string_view cell : cells_in(headings, separator_)) {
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
    if (column_) {
      const auto cells = cells_in(line, separator_);
      if (*column_ >= cells.size()) return "";
      // Past the last heading, separators are between moves that nobody put in quotes.
      const std::string_view rest = line.substr(cells[*column_].data() - line.data());
      const bool spills = column_is_last_ && std::ranges::all_of(moves_in(rest), has_digit);
      return spills ? rest : cells[*column_];
    }
    const auto cells = cells_in(line, '\t');
    const std::string_view fullest = std::ranges::max(cells, {}, moves_in_cell);
    if (moves_in_cell(fullest) > 1) return fullest;
    if (unheaded_column_ && *unheaded_column_ < cells.size()) return cells[*unheaded_column_];
    return line;  // The tabs are between the moves.
  }

  LineReader& lines_;
  const AnyGame& game_;
  char separator_ = '\t';
  std::optional<std::size_t> column_;
  std::optional<std::size_t> unheaded_column_;
  std::size_t lines_to_skip_ = 0;
  bool column_is_last_ = false;
  bool past_title_ = false;
};

std::unique_ptr<RecordReader> opening_reader(LineReader& lines, const AnyGame& game) {
  bool records =
      game.format() != nullptr && to_lower(lines.name()).ends_with(game.format()->extension());
  for (std::size_t ahead = 0; const auto line = lines.peek(ahead); ++ahead) {
    records = records || trim(*line).find_first_of("{[") == 0;
  }
  if (records) return read_records(lines, std::array{&game});
  return std::make_unique<OpeningListReader>(lines, game);
}

/// A record without a setup is dealt one, which would silently replace one beside its moves.
void refuse_stray_fields(const Record& opening, std::span<const std::string> setup_names) {
  for (const std::string& name : setup_names) {
    if (opening.setup.is_null() && find_field(opening.extra, name) != nullptr)
      throw InputError(R"({} belongs inside "setup":{{...}})", quote(name));
  }
}

std::size_t text_size(const Record& opening) {
  std::size_t size = opening.setup.is_null() ? 0 : to_line(opening.setup).size();
  for (const std::string& move : opening.moves) size += move.size() + 1;
  return size;
}

}  // namespace

std::vector<Record> read_openings(LineReader& lines, const AnyGame& game, std::size_t most_moves) {
  constexpr std::size_t kMostMebibytes = 64;
  std::vector<Record> openings;
  std::size_t bytes = 0;
  const std::vector<std::string> setup_names = setup_fields(game);
  const auto reader = opening_reader(lines, game);
  while (auto entry = reader->next()) {
    Record& opening = entry->record;
    if (opening.moves.size() > most_moves) opening.moves.resize(most_moves);
    try {
      if (!entry->error.empty()) throw InputError("{}", entry->error);
      if (opening.game != game.name())
        throw InputError("this is a game of {}, not {}", quote(opening.game), game.name());
      if (openings.size() == kMostOpenings)
        throw InputError("there are more than the limit of {} openings", kMostOpenings);
      bytes += text_size(opening);
      if (bytes > kMostMebibytes << 20)
        throw InputError("the moves and setups are over the limit of {} MiB", kMostMebibytes);
      refuse_stray_fields(opening, setup_names);
      game.check_opening(opening);
    } catch (const Error& error) {
      throw InputError("{}: {}", place_in_file(lines.name(), entry->line), error.what());
    }
    openings.push_back({opening.game, opening.setup, opening.moves});  // The rest only takes room.
  }
  if (openings.empty()) throw InputError("{} holds no openings", printable(lines.name()));
  return openings;
}

void shuffle_openings(std::vector<Record>& openings, std::uint64_t seed) {
  Random random(seed);
  for (std::size_t left = openings.size(); left > 1; --left) {
    std::swap(openings[left - 1], openings[random.below(left)]);
  }
}

}  // namespace gamechip
