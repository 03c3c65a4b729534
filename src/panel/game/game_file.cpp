#include "panel/game/game_file.hpp"

#include <algorithm>
#include <utility>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

/// The setting, and the field of a record's setup, that holds a position.
constexpr std::string_view kFen = "fen";

bool is_blank_or_comment(std::string_view line) {
  return trim(line).empty() || trim(line).starts_with('#');
}

/// Whether a line has the form of "B:W18,K22:B1-12". The rules check what it says.
bool looks_like_fen(std::string_view line) {
  std::string text = to_upper(line);
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '"' || c == '\''; });
  if (text.starts_with("FEN")) text.erase(0, 3);
  return text.size() > 2 && text.find(':') == 1 && text.find_first_of("BWR") == 0 &&
         text.find_first_not_of("BWRK0123456789,:.-") == std::string::npos;
}

/// Each line is a position, and so a game with no moves.
class FenLines final : public RecordReader {
 public:
  FenLines(LineReader& lines, const Machine& machine) : lines_(lines), machine_(machine) {}

  std::optional<RecordEntry> next() override {
    while (const std::optional<std::string_view> line = lines_.next()) {
      if (is_blank_or_comment(*line)) continue;
      return RecordEntry{lines_.line_number(),
                         {std::string(machine_.name()), {{kFen, trim(*line)}}}};
    }
    return std::nullopt;
  }

 private:
  LineReader& lines_;
  const Machine& machine_;
};

std::unique_ptr<RecordReader> open_games(LineReader& file) {
  std::size_t ahead = 0;
  while (is_blank_or_comment(file.peek(ahead).value_or("end"))) ++ahead;
  if (looks_like_fen(file.peek(ahead).value_or(""))) {
    for (const Machine* machine : all_machines()) {
      if (std::ranges::count(machine->settings(), kFen, &Setting::name) > 0) {
        return std::make_unique<FenLines>(file, *machine);
      }
    }
  }
  return read_games(file);
}

/// "Ann v Ben, Club night, 1998", from those of the fields that the record has.
std::string title_of(const Record& record) {
  constexpr std::size_t kLongestField = 100;
  std::string title;
  const auto add = [&](const Json& fields, std::string_view name, std::string_view separator) {
    const Json* field = fields.is_object() ? find_field(fields, name) : nullptr;
    if (field == nullptr || !field->is_string()) return;
    const std::string_view text = trim(field->get_ref<const std::string&>());
    if (text.find_first_not_of("?.") == std::string_view::npos) return;  // PDN's "unknown".
    if (!title.empty()) title += separator;
    title += text.size() > kLongestField ? quote(text) : printable(text);
  };
  add(record.extra, "first", "");
  add(record.extra, "second", " v ");
  add(record.extra, "event", ", ");
  add(record.extra, "date", ", ");
  if (title.empty()) add(record.setup, kFen, "");
  return title.empty() ? printable(record.game.substr(0, kLongestField)) : title;
}

}  // namespace

std::vector<GameHeading> list_games(LineReader& file) {
  const std::unique_ptr<RecordReader> games = open_games(file);
  std::vector<GameHeading> headings;
  try {
    while (headings.size() <= kMostGamesListed) {
      std::optional<RecordEntry> entry = games->next();
      if (!entry) break;
      headings.push_back({entry->line, title_of(entry->record), entry->record.moves.size(),
                          std::move(entry->error)});
    }
  } catch (const InputError& error) {
    if (headings.empty()) throw;
    headings.push_back({file.line_number(), "The rest of the file", 0, error.what()});
  }
  if (headings.size() > kMostGamesListed) {
    throw InputError("{} has more than the limit of {} games", file.name(), kMostGamesListed);
  }
  if (headings.empty()) throw InputError("{} holds no game", file.name());
  return headings;
}

ChosenGame read_game(LineReader& file, std::size_t number) {
  const std::unique_ptr<RecordReader> games = open_games(file);
  std::optional<RecordEntry> entry = games->next();
  if (!entry) throw InputError("{} holds no game", file.name());
  for (std::size_t count = 1; count != number; ++count) {
    entry = games->next();
    if (!entry) {
      throw InputError("{} has {}, so there is no game {}", file.name(), count_of(count, "game"),
                       number);
    }
  }
  std::string which = fmt::format("game {}", number);
  if (number == 1) which = games->next() ? "the first game" : "the game";
  const std::string place = place_in_file(file.name(), entry->line);

  try {
    if (!entry->error.empty()) throw InputError("{}", entry->error);
    if (entry->record.moves.size() > kMostMovesLoaded) {
      throw InputError("the game is longer than the limit of {} moves", kMostMovesLoaded);
    }
    const Machine& machine = find_machine(entry->record.game);
    const Verdict verdict = machine.game().replay(entry->record);
    if (!verdict.ok()) throw InputError("{}", verdict.error);
    return {&machine, std::move(entry->record), place, fmt::format("{} in {}", which, file.name())};
  } catch (const Error& error) {
    throw InputError("{}: {}", place, error.what());
  }
}

SavedGame write_game(const Machine& machine, const Record& record) {
  if (const RecordFormat* format = machine.game().format()) {
    return {record.game + std::string(format->extension()), format->write(record)};
  }
  return {record.game + ".jsonl", to_line(record_to_json(record)) + '\n'};
}

}  // namespace gamechip::panel
