// Words that an index picks from a vector or an array.
#pragma once

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

/// Makes a shift of each such selection, which is quicker to simulate than a tree of multiplexers.
void shift_to_select(Module& module);

}  // namespace gamechip::hdl
