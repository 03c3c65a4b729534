// From GHDL's multiplexers to registers, memories and buses.
#pragma once

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

/// Only a project gets RAMs and buses. In any other design, 'Z' is 0. Throws
/// DesignError.
void infer_hardware(Module& module, bool is_project);

}  // namespace gamechip::hdl::vhdl
