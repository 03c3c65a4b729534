// A player may have no latch.
#pragma once

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

/// An error for each signal in which infer_registers() has found one.
Problems find_latches(const Module& module);

}  // namespace gamechip::hdl::vhdl
