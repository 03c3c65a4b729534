#include "lab/players.hpp"

#include <algorithm>

#include "machines/circuit_files.hpp"
#include "machines/registry/registry.hpp"
#include "support/digest.hpp"
#include "support/text/text.hpp"

namespace gamechip::lab {
namespace {

ImportOptions options_of(const Machine& machine, const PlayerSpec& player, hdl::JobRunner runner) {
  return {.machine = &machine, .top = player.text("top").value_or(""), .runner = std::move(runner)};
}

}  // namespace

std::vector<std::filesystem::path> paths_of(const PlayerSpec& player) {
  std::error_code absent;
  if (std::filesystem::exists(player.name(), absent)) return {player.name()};
  const std::vector<std::string_view> pieces = split(player.name(), ',');
  return {pieces.begin(), pieces.end()};
}

Design import_player(const Machine& machine, const PlayerSpec& player, hdl::JobRunner runner) {
  return import_design(hdl::read_sources(paths_of(player)),
                       options_of(machine, player, std::move(runner)));
}

bool is_circuit(const Machine& machine, const PlayerSpec& player) {
  return machine.socket() != nullptr && player.names_files() &&
         std::ranges::none_of(machine.game().players(), [&](const PlayerInfo& listed) {
           return equal_ignoring_case(listed.name, player.name());
         });
}

void enter_circuit(const Machine& machine, const CompiledDesign& circuit,
                   const CircuitOptions& options, Entrant& entrant) {
  const auto players_of = [&machine, options](CircuitMaker make) -> PlayerMaker {
    return [&machine, options, make = std::move(make)] {
      return machine.socket()->player(make(), options);
    };
  };
  entrant.make = players_of(circuit);
  entrant.start_process = [=] { return players_of(circuit.start_process()); };
  entrant.lanes = circuit.lanes();
}

void freeze_circuit(const Machine& machine, const PlayerSpec& player, Entrant& entrant) {
  const hdl::Sources sources = hdl::read_sources(paths_of(player));
  const Design design = import_design(sources, options_of(machine, player, {}));
  enter_circuit(machine, compile(design), circuit_options(player), entrant);
  entrant.files.assign(design.files.begin(), design.files.end());
  Digester digest;
  for (const hdl::SourceFile& file : sources) {
    if (std::ranges::count(design.files, file.name) > 0) digest.add(file.text);
  }
  entrant.digest = digest.hex();
}

void accept_circuit_files() {
  set_circuit_loader([](std::string_view game, const PlayerSpec& player) {
    return compile(import_player(find_machine(game), player))();
  });
}

}  // namespace gamechip::lab
