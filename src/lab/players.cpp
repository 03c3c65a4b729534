#include "lab/players.hpp"

#include "machines/circuit_files.hpp"
#include "machines/registry/registry.hpp"
#include "support/text.hpp"

namespace gamechip::lab {

std::vector<std::filesystem::path> paths_of(const PlayerSpec& player) {
  std::error_code absent;
  if (std::filesystem::exists(player.name(), absent)) return {player.name()};
  const std::vector<std::string_view> pieces = split(player.name(), ',');
  return {pieces.begin(), pieces.end()};
}

Design import_player(const Machine& machine, const PlayerSpec& player, hdl::JobRunner runner) {
  return import_design(
      hdl::read_sources(paths_of(player)),
      {.machine = &machine, .top = player.text("top").value_or(""), .runner = std::move(runner)});
}

void accept_circuit_files() {
  set_circuit_loader([](std::string_view game, const PlayerSpec& player) {
    return compile(import_player(find_machine(game), player))();
  });
}

}  // namespace gamechip::lab
