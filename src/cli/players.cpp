#include "arena/any_game.hpp"
#include "cli/commands.hpp"
#include "machines/registry/registry.hpp"

namespace gamechip::cli {
namespace {

void print_players(const Machine& machine, bool as_json, const Console& console) {
  if (!as_json) console.print(machine.name());
  for (const PlayerInfo& player : machine.game().players()) {
    if (as_json) {
      console.print_json({{"game", machine.name()},
                          {"name", player.name},
                          {"summary", player.summary},
                          {"options", player.options}});
    } else {
      const std::string options =
          player.options.empty() ? ""
                                 : fmt::format(" (takes {})", join_words(player.options, "and"));
      console.print(fmt::format("  {:<16} {}{}", player.name, player.summary, options));
    }
  }
}

ExitStatus list_players(const Arguments& arguments, const Console& console) {
  const Machine* only = arguments.has("GAME") ? &find_machine(arguments.text("GAME")) : nullptr;
  for (const Machine* machine : all_machines()) {
    if (only == nullptr || machine == only) print_players(*machine, arguments.json(), console);
  }
  return ExitStatus::kSuccess;
}

}  // namespace

Command players_command() {
  return {"players",
          "List the players of each game",
          {{.name = "GAME", .help = "Only this game's"}, json_flag()},
          {"players ppm"},
          list_players};
}

}  // namespace gamechip::cli
