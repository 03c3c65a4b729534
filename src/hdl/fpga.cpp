#include "hdl/fpga.hpp"

#include <algorithm>

#include "hdl/native/fpga_circuit.hpp"
#include "hdl/native/program.hpp"
#include "hdl/netlist/faults.hpp"
#include "hdl/netlist/graph.hpp"
#include "hdl/netlist/pads.hpp"
#include "hdl/netlist/practice.hpp"

namespace gamechip::hdl {
namespace {

class OscillationWarning final : public sim::Component {
 public:
  OscillationWarning(sim::Board& board, const FpgaCircuit& circuit)
      : board_(board), circuit_(circuit) {}

  Duration update(Duration /*now*/) override {
    if (circuit_.has_oscillated() && !std::exchange(has_warned_, true)) {
      board_.warn({.name = "FPGA"},
                  "a loop with no clock in it never settles, so its values here are arbitrary; on "
                  "a real FPGA it oscillates");
    }
    return sim::kNever;
  }

 private:
  sim::Board& board_;
  const FpgaCircuit& circuit_;
  bool has_warned_ = false;
};

}  // namespace

Problems fpga_problems(const Netlist& netlist, const Harness& harness) try {
  Netlist connected = netlist;
  const Bits oscillators = connect_pads(connected, harness);
  find_clocks(connected, harness, oscillators);
  Netlist live = live_part(std::move(connected));
  Problems problems = oddity_faults(live);
  std::ranges::move(poor_practice(std::move(live), oscillators), std::back_inserter(problems));
  return problems;
} catch (const DesignError& error) {
  return error.problems();
}

Fpga::Fpga(Netlist netlist, const Harness& harness, const JobRunner& runner)
    : must_confine_(runner.sandbox == Sandbox::kRequired) {
  const JobRunner compiler = runner.with(netlist.limits);
  const Bits oscillators = connect_pads(netlist, harness);
  Clocks clocks = find_clocks(netlist, harness, oscillators);
  ir::Module module;
  FpgaProgram program =
      write_fpga_program(make_state_machine(std::move(netlist), std::move(clocks)), module);
  program.executable = compile_program(module, Server::kFpga, compiler);
  program_ = std::make_shared<const FpgaProgram>(std::move(program));
}

std::unique_ptr<sim::Board> Fpga::power_on() const {
  auto chip = std::make_unique<FpgaCircuit>(program_, ConfinedProcess::Terms{must_confine_});
  FpgaCircuit& circuit = *chip;
  auto board = std::make_unique<sim::Board>(std::move(chip), program_->clocks.main_hz);
  board->set_samples(circuit);
  board->attach<OscillationWarning>(*board, circuit);
  return board;
}

}  // namespace gamechip::hdl
