// Gives a counter's comparisons copies of the counter to read.
//
// A pixel counter may be compared with hundreds of constants. If a font reads its low bits too, it
// never sleeps, and every comparison runs for every pixel. A copy that only some neighbouring
// constants see sleeps everywhere but among them.
#pragma once

#include <vector>

#include "hdl/schedule/clocks.hpp"
#include "hdl/schedule/flip_flop_word.hpp"

namespace gamechip::hdl {

/// Adds words and cells. The cells must be in order, and still are afterwards.
void copy_counters(Netlist& netlist, const Clocks& clocks, std::vector<FlipFlopWord>& words);

}  // namespace gamechip::hdl
