// Runs a project's design in GHDL's simulator, and as a whole FPGA in ours.
//
// The top entity or module `dut` has the inputs `clk` and `r` of 32 bits, the output `y` of 64
// bits, and perhaps `io`, an `inout` of four bits, which the outside holds weakly at `r(31 downto
// 28)`. The bits of `r` change at random, a few at a time, between the clock's edges.
#pragma once

#include <string>

#include "hdl/elaboration.hpp"
#include "hdl/vhdl/simulators.hpp"

namespace gamechip::hdl::vhdl {

/// `y` and then `io`, after each change of `clk` or `r`.
inline constexpr std::size_t kProjectColumns = 68;

/// The first file has `dut`. Throws DesignError if there is an error.
Elaboration elaborate_project(const Sources& sources);

/// GHDL's simulator runs the `reference`, with those of the sources that are no HDL beside it.
Traces simulate_project(const Sources& sources, const std::string& reference);

}  // namespace gamechip::hdl::vhdl
