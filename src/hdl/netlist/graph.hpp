// What depends on what in a netlist.
#pragma once

#include <vector>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

inline constexpr std::size_t kNoCell = SIZE_MAX;

/// For each bit, the number of the cell that drives it, or kNoCell.
std::vector<std::size_t> driving_cells(const Netlist& netlist);
/// For each bit, the numbers of the cells that read it.
std::vector<std::vector<std::size_t>> reading_cells(const Netlist& netlist);

/// For each bit, whether an output depends on it, at once or after any number of clocks.
std::vector<bool> live_bits(const Netlist& netlist);

/// The netlist without what no output depends on. It keeps its ports.
Netlist live_part(Netlist netlist);

/// Drops each latch that nothing reads, such as a loop's counter under an `if`, with its names.
void drop_unread_latches(Netlist& netlist);

/// Puts each cell after those that feed it. A word that feeds its own other bits, as a carry chain
/// does, is split into bits. Returns the cells of a true loop if there is one, in no order then.
std::vector<Netlist::Cell> sort_cells(Netlist& netlist);

/// The same, but each true loop gets a latch that is always open, so that a simulator can go round
/// the loop until it settles. Returns the cells of each loop.
std::vector<std::vector<Netlist::Cell>> break_loops(Netlist& netlist);

}  // namespace gamechip::hdl
