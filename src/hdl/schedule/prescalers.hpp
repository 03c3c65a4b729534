// Splits a counter whose lowest bits divide the clock from the bits above them.
//
// Students often take a pixel clock from bit 1 of a counter, and a display's scan from bit 18 of
// the same counter. Apart, the low bits repeat every few clocks, and the high bits can sleep.
#pragma once

#include <vector>

#include "hdl/schedule/flip_flop_word.hpp"

namespace gamechip::hdl {

/// Adds words and cells. The cells must be in order, and still are afterwards.
void split_prescalers(Netlist& netlist, std::vector<FlipFlopWord>& words);

}  // namespace gamechip::hdl
