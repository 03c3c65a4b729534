#include <map>

#include "arena/any_game.hpp"
#include "cli/commands.hpp"
#include "cli/each_game.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/file_roles.hpp"
#include "support/formats/json_words.hpp"
#include "support/process/interrupt.hpp"

namespace gamechip::cli {
namespace {

GameReport report_analysis(const Analysis& analysis) {
  GameReport report{{{"move", analysis.move ? Json(*analysis.move) : Json()}},
                    analysis.move.value_or("no move, since the game is over")};
  report.fields.update(analysis.details);
  report.text += describe_fields(analysis.details);
  return report;
}

/// Where --mark sends the games, each with its mistakes marked.
class MarkedGames {
 public:
  MarkedGames(const Arguments& arguments, const Console& console) : console_(console) {
    FileRoles(arguments).reads({"FILE"}).reads_paths_in({"--player"}).writes({"--mark"});
    if (const std::string& path = arguments.text("--mark"); path != "-") file_.emplace(path);
  }

  bool is_standard_output() const { return !file_; }

  /// The record must be legal. Returns the number of its mistakes.
  int add(const AnyGame& game, Analyst& analyst, Record record, std::uint64_t seed) try {
    if (game.format() == nullptr) throw InputError("{} has no file format for marks", game.name());
    const int mistakes = analyst.review(record, seed);
    const std::string text = game.format()->write(record);
    if (file_) {
      file_->write(text);
      has_games_ = true;
    } else {
      console_.out << text;
    }
    return mistakes;
  } catch (const InputError& error) {
    throw UsageError("--mark: {}", error.what());
  }

  /// With no game to show, the file keeps what it held.
  void finish() {
    if (has_games_) file_->commit();
  }

 private:
  const Console& console_;
  const InterruptWatch interrupt_;  ///< So that Ctrl-C keeps the games that are done.
  std::optional<AtomicFile> file_;
  bool has_games_ = false;
};

ExitStatus analyze_file(const Arguments& arguments, const Console& console) {
  const PlayerSpec player(arguments.text("--player"));
  const std::uint64_t seed = arguments.seed();
  std::map<const Machine*, std::unique_ptr<Analyst>> analysts;
  std::uint64_t games = 0;
  std::optional<MarkedGames> marked;
  if (arguments.has("--mark")) marked.emplace(arguments, console);

  const auto judge = [&](const Machine& machine, const RecordEntry& entry) {
    std::unique_ptr<Analyst>& analyst = analysts[&machine];
    try {
      if (!analyst) analyst = machine.game().analyst(player);
    } catch (const InputError& error) {
      throw UsageError("{}", error.what());
    }
    try {
      const std::uint64_t game_seed = Random(seed, games++)();
      Analysis analysis = analyst->analyze(entry.record, game_seed);
      if (marked) {
        analysis.details["mistakes"] =
            marked->add(machine.game(), *analyst, entry.record, game_seed);
      }
      return report_analysis(analysis);
    } catch (const Forfeit& reason) {
      throw Failure("{} forfeits: {}", printable(player.name()), reason.what());
    }
  };

  const bool output_taken = marked && marked->is_standard_output();
  const Console reports = output_taken ? console.aside() : console;
  const ExitStatus status = report_each_game(arguments, reports, {{"move", nullptr}}, judge);
  if (marked) marked->finish();
  return status;
}

}  // namespace

Command analyze_command() {
  return {
      "analyze",
      "Ask a player for its move at the end of each game",
      {{.name = "FILE", .help = "The games, or - for standard input", .required = true},
       {"--player", "NAME", "Whom to ask; `gamechip players` lists them", "best"},
       {"--mark", "FILE", "Write the games here with their mistakes marked, as PDN for checkers"},
       seed_option(),
       json_flag()},
      {"analyze examples/ppm/figure4.jsonl --player course",
       "analyze examples/ppm/figure4.jsonl --player chip:greedy --json"},
      analyze_file};
}

}  // namespace gamechip::cli
