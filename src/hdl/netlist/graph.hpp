// What depends on what in a netlist.
#pragma once

#include <vector>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// For each bit, whether an output depends on it, at once or after any number of clocks.
std::vector<bool> live_bits(const Netlist& netlist);

/// The netlist without what no output depends on. It keeps its ports.
Netlist live_part(Netlist netlist);

/// Drops each latch that nothing reads, such as a loop's counter under an `if`, with its names.
void drop_unread_latches(Netlist& netlist);

/// Puts each cell after those that feed it. A word that feeds its own other bits, as a carry chain
/// does, is split into bits. Returns the cells of a true loop if there is one, in no order then.
std::vector<Netlist::Cell> sort_cells(Netlist& netlist);

}  // namespace gamechip::hdl
