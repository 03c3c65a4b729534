// Puts a design into its harness.
#pragma once

#include <vector>

#include "hdl/netlist/harness.hpp"
#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// Makes a port of each of the harness's buses, and an internal wire of each of the design's own
/// ports. Returns the bit that each oscillator drives. Throws Failure for a pad that the design
/// lacks.
Bits connect_pads(Netlist& netlist, const Harness& harness);

}  // namespace gamechip::hdl
