#include <map>

#include "arena/any_game.hpp"
#include "cli/commands.hpp"
#include "cli/each_game.hpp"

namespace gamechip::cli {
namespace {

GameReport report_analysis(const Analysis& analysis) {
  GameReport report{{{"move", analysis.move ? Json(*analysis.move) : Json()}},
                    analysis.move.value_or("no move, since the game is over")};
  report.fields.update(analysis.details);
  report.text += describe_fields(analysis.details);
  return report;
}

ExitStatus analyze_file(const Arguments& arguments, const Console& console) {
  const PlayerSpec player(arguments.text("--player"));
  const std::uint64_t seed = arguments.seed();
  std::map<const Machine*, std::unique_ptr<Analyst>> analysts;
  std::uint64_t games = 0;

  const auto judge = [&](const Machine& machine, const Record& record) {
    std::unique_ptr<Analyst>& analyst = analysts[&machine];
    try {
      if (!analyst) analyst = machine.game().analyst(player);
    } catch (const InputError& error) {
      throw UsageError("{}", error.what());
    }
    try {
      return report_analysis(analyst->analyze(record, Random(seed, games++)()));
    } catch (const Forfeit& reason) {
      throw Failure("{} forfeits: {}", printable(player.name()), reason.what());
    }
  };
  return report_each_game(arguments, console, {{"move", nullptr}}, judge);
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Ask a player for its move at the end of each game",
          {{.name = "FILE", .help = "The games, or - for standard input", .required = true},
           {"--player", "NAME", "Whom to ask; `gamechip players` lists them", "best"},
           seed_option(),
           json_flag()},
          {"analyze examples/ppm/figure4.jsonl --player course",
           "analyze examples/ppm/figure4.jsonl --player chip:greedy --json"},
          analyze_file};
}

}  // namespace gamechip::cli
