// Signals that hold their value with no clock. In GHDL's netlist a latch is a loop through
// multiplexers, which Yosys would not recognise as one. GHDL 5 has a gate for the simplest of them.
#pragma once

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

/// It follows single bits, so that one bit of a vector may depend on another.
Problems find_latches(const Module& module);

}  // namespace gamechip::hdl::vhdl
