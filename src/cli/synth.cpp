#include "cli/commands.hpp"
#include "cli/machine_options.hpp"
#include "fpga/synthesis/own_blocks.hpp"
#include "fpga/synthesis/own_player.hpp"
#include "fpga/synthesis/report.hpp"
#include "machines/registry/registry.hpp"
#include "support/formats/json.hpp"
#include "support/process/interrupt.hpp"

namespace gamechip::cli {
namespace {

ExitStatus synthesize(const Arguments& arguments, const Console& console) {
  const Machine& machine = find_machine(arguments.text("MACHINE"));
  const fpga::Chip chip = fpga::find_chip(machine.name());
  const boards::Board board = boards::find_board(arguments.text("--board"), console.in);
  std::map<std::string, std::string> settings = given_settings(arguments);
  const auto player = settings.extract("player");
  fpga::Numbers parameters = chip.parse_parameters(settings);
  const bool is_parameter = !player.empty() && !chip.players.empty();
  if (is_parameter) parameters.merge(fpga::parameters_of(chip, PlayerSpec(player.mapped())));
  fpga::Project project =
      fpga::fit_to_board(fpga::find_chip(machine.name(), parameters), board, parameters);
  project.devices = machine.wiring().parts;

  const InterruptWatch interrupts;
  if (!player.empty() && !is_parameter) {
    const lab::Design design = fpga::import_circuit(machine, PlayerSpec(player.mapped()));
    tell_warnings(design.warnings, console);
    project.player = fpga::own_player_of(design);
  }
  if (const std::unique_ptr<lab::OwnBlocks> blocks = given_blocks(arguments)) {
    blocks->machine(&machine);
    fpga::add_own_blocks(project, *blocks);
    tell_warnings(blocks->warnings(), console);
  }

  const fpga::Build build = fpga::build_project(project, arguments.text("--out"),
                                                [&](std::string_view step) { console.tell(step); });
  if (arguments.json()) {
    console.print_json(fpga::build_to_json(build));
  } else {
    console.print(fpga::describe(build));
  }
  return ExitStatus::kSuccess;
}

}  // namespace

Command synth_command() {
  return {
      "synth",
      "Build a machine for an FPGA board",
      {{.name = "MACHINE", .help = "The machine to build", .required = true},
       {"--board", "BOARD", "One such as basys3, de10-lite or go-board, or a board's file", "hx8k"},
       {.name = "--out", .value = "DIR", .help = "The folder to write to", .required = true},
       {"--player", "FILE", "A circuit for the player's socket, in Verilog or VHDL"},
       block_option(),
       {.name = "--set",
        .value = "NAME=NUMBER",
        .help = "One of the chip's parameters, which docs/hardware/fpga.md lists",
        .repeated = true},
       json_flag()},
      {"synth nim --board icebreaker --out nim-icebreaker",
       "synth ppm --board basys3 --player my_player.v --out lab6"},
      synthesize};
}

}  // namespace gamechip::cli
