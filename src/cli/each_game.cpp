#include "cli/each_game.hpp"

#include <ostream>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"
#include "support/process/interrupt.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

GameReport judge_entry(const RecordEntry& entry, const Json& blank, const JudgeGame& judge) {
  if (!entry.error.empty()) return {blank, "", entry.error};
  try {
    return judge(find_machine(entry.record.game), entry);
  } catch (const UsageError&) {
    throw;
  } catch (const MissingTool&) {
    throw;
  } catch (const Error& error) {
    return {blank, "", error.what()};
  }
}

/// The game's line, after that of its illegal move if the game is spread over several.
std::string place_of_error(std::string_view file, const RecordEntry& entry) {
  std::size_t line = entry.line;
  try {
    if (entry.error.empty() && !entry.move_lines.empty()) {
      const Verdict verdict = find_machine(entry.record.game).game().replay(entry.record);
      if (!verdict.ok()) line = entry.move_lines.at(verdict.moves);
    }
  } catch (const InputError&) {
    // The fault is in its setup.
  }
  const std::string place = place_in_file(file, line);
  return line == entry.line ? place
                            : fmt::format("{}, in the game from line {}", place, entry.line);
}

}  // namespace

ExitStatus report_each_game(const Arguments& arguments, const Console& console, const Json& blank,
                            const JudgeGame& judge) {
  LineReader lines = LineReader::open(arguments.text("FILE"), console.in);
  const std::unique_ptr<RecordReader> reader = read_games(lines);
  std::size_t games = 0;
  std::size_t bad = 0;
  while (const std::optional<RecordEntry> entry = reader->next()) {
    const GameReport report = judge_entry(*entry, blank, judge);
    const bool ok = report.error.empty();
    const std::string error =
        ok ? "" : fmt::format("{}: {}", place_of_error(lines.name(), *entry), report.error);
    ++games;
    bad += ok ? 0 : 1;

    if (!report.warning.empty()) {
      console.tell(
          fmt::format("Warning: {}: {}", place_in_file(lines.name(), entry->line), report.warning));
    }
    if (arguments.json()) {
      Json line{{"ok", ok}};
      line.update(report.fields);
      line["error"] = ok ? Json() : Json(error);
      console.print_json(line);
    } else {
      console.print(fmt::format("game {}: {}", games, ok ? report.text : error));
    }
    console.out.flush();  // The next game may take long, or be cut short.
    if (InterruptWatch::requested()) {
      console.tell(fmt::format("Interrupted after {}.", count_of(games, "game")));
      return ExitStatus::kFailure;
    }
  }

  if (games == 0) throw InputError("{} holds no games", lines.name());
  if (games > 1 && !arguments.json()) {
    console.tell(fmt::format("{}, {} with errors", count_of(games, "game"), bad));
  }
  return bad == 0 ? ExitStatus::kSuccess : ExitStatus::kFailure;
}

}  // namespace gamechip::cli
