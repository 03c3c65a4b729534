// Tables of constants, which are quicker to look up in a memory than through multiplexers.
#pragma once

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

/// Makes a memory of each selection among many constants, as from a parameter that is an array, or
/// from an array of wires with an `assign` for each word. Each bit must have one driver at most.
void infer_roms(Module& module);

}  // namespace gamechip::hdl
