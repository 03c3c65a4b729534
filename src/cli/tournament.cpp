#include "arena/reports/standings.hpp"
#include "cli/commands.hpp"
#include "cli/contest.hpp"

namespace gamechip::cli {
namespace {

ExitStatus play_tournament(const Arguments& arguments, const Console& console) {
  constexpr std::size_t kMostPlayers = 1000;
  const std::vector<std::string> players = arguments.texts("PLAYER");
  if (players.size() < 2 || players.size() > kMostPlayers) {
    throw InputError("a tournament takes from 2 to {} players, not {}", kMostPlayers,
                     players.size());
  }
  Plan plan = plan_contest(arguments, console, players, 100);
  plan.gauntlet = arguments.has("--gauntlet");
  return run_contest(plan, arguments, console, {tournament_text, tournament_json});
}

}  // namespace

Command tournament_command() {
  return {
      "tournament",
      "Rank several players, by a round robin or a gauntlet",
      with_contest_options(
          {{.name = "PLAYER", .help = "Two or more", .required = true, .repeated = true},
           {"--games", "N", "Games between each two players; 100 by default"},
           {.name = "--gauntlet", .help = "Play only the first player against each other one"}}),
      {"tournament ppm random greedy course lookahead --games 1000",
       "tournament ppm chip:course random greedy --gauntlet --json"},
      play_tournament};
}

}  // namespace gamechip::cli
