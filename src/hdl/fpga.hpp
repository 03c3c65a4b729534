// A whole design as it runs in an FPGA, with any clocks, latches and three-state pins.
#pragma once

#include <memory>

#include "hdl/netlist/harness.hpp"
#include "hdl/netlist/netlist.hpp"
#include "hdl/tools/job_runner.hpp"
#include "sim/board.hpp"

namespace gamechip::hdl {

struct FpgaProgram;

/// Errors for what cannot be simulated, and warnings that explain poor practice.
Problems fpga_problems(const Netlist& netlist, const Harness& harness);

class Fpga {
 public:
  /// Compiles a design that has no errors. Throws as JobRunner::run() does.
  Fpga(Netlist netlist, const Harness& harness, const JobRunner& runner);

  /// A board with no devices yet. The ports of its chip are the harness's buses, and all of the
  /// design's signals, its own ports too, are internal nets. Throws ComputerFault.
  std::unique_ptr<sim::Board> power_on() const;

 private:
  std::shared_ptr<const FpgaProgram> program_;
  bool must_confine_;
};

}  // namespace gamechip::hdl
