// What runs on an FPGA, but is poor practice and may not run the same way twice.
#pragma once

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// Warnings of latches, loops, asynchronous loads, clocks that come from logic or from a contact,
/// and signals that nothing drives. The netlist has its pads connected, and is only the live part.
Problems poor_practice(Netlist netlist, const Bits& oscillators);

}  // namespace gamechip::hdl
