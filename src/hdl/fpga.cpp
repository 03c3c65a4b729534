#include "hdl/fpga.hpp"

namespace gamechip::hdl {

Problems fpga_problems(const Netlist& /*netlist*/, const Harness& /*harness*/) { return {}; }

Fpga::Fpga(Netlist /*netlist*/, const Harness& /*harness*/, const JobRunner& runner)
    : must_confine_(runner.sandbox == Sandbox::kRequired) {}

std::unique_ptr<sim::Board> Fpga::power_on() const {
  throw Failure("whole designs cannot run yet");
}

}  // namespace gamechip::hdl
