#include "fpga/synthesis/own_player.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/any_game.hpp"
#include "lab/players.hpp"
#include "rtl/tree.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::string_view kBuiltIn = "chip:";

lab::Design import_built_in(const Machine& machine, std::string_view name) {
  hdl::Sources sources;
  for (const EmbeddedFile& file : rtl::machine_sources(machine.name()))
    sources.push_back({std::string(file.name), std::string(file.bytes)});
  return lab::import_design(
      sources, {.machine = &machine,
                .top = fmt::format("{}_{}", machine.name(), name.substr(kBuiltIn.size()))});
}

}  // namespace

lab::Design import_circuit(const Machine& machine, const PlayerSpec& player) {
  if (machine.socket() == nullptr)
    throw InputError("{} has no socket for a user's circuit", machine.name());

  std::vector<std::string> choices;
  for (const PlayerInfo& info : machine.game().players()) {
    if (!info.name.starts_with(kBuiltIn)) continue;
    if (equal_ignoring_case(info.name, player.name())) {
      player.allow_only({});
      return import_built_in(machine, info.name);
    }
    choices.push_back(info.name);
  }
  if (player.names_files()) return lab::import_player(machine, player);

  choices.emplace_back("a Verilog or VHDL file");
  throw InputError("only a circuit can go into an FPGA, so the player must be {}, not {}",
                   join_words(choices, "or"), quote(player.name()));
}

Numbers parameters_of(const Chip& chip, const PlayerSpec& player) {
  std::vector<std::string> choices;
  for (const auto& [name, parameters] : chip.players) {
    choices.push_back(name);
    if (!equal_ignoring_case(name, player.name())) continue;
    player.allow_only({});
    return parameters;
  }
  throw InputError("{} has no socket for a user's circuit, so the player must be {}, not {}",
                   chip.name, join_words(choices, "or"), quote(player.name()));
}

OwnPlayer own_player_of(const lab::Design& design) {
  std::vector<std::string> declarations;
  std::vector<std::string> connections;
  std::string ties;
  for (const SocketPort& port : design.machine->socket()->ports) {
    const std::string range = port.width > 1 ? fmt::format("[{}:0] ", port.width - 1) : "";
    declarations.push_back(
        fmt::format("    {:<6} wire {}{}", port.is_input() ? "input" : "output", range, port.name));
    if (std::ranges::count(design.ports, port.name) > 0) {
      connections.push_back(fmt::format("      .{0}({0})", port.name));
    } else if (!port.is_input()) {
      ties += fmt::format("  assign {} = '0;\n", port.name);
    }
  }
  return {.name = design.top,
          .circuit = lab::to_verilog(design, "own_circuit"),
          .socket = fmt::format(
              "// Written by gamechip synth: the whole socket, around the ports that the circuit "
              "has.\nmodule own_player (\n{}\n);\n  own_circuit circuit (\n{}\n  );\n{}endmodule\n",
              fmt::join(declarations, ",\n"), fmt::join(connections, ",\n"), ties)};
}

}  // namespace gamechip::fpga
