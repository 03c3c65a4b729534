// Turns `if (tick)` into a clock's enable, where `tick` is a pulse that makes a counter count.
//
// A tick from a short divider changes every clock or two, and would keep all the logic behind it
// running. The end of a video line would wake the counter of lines. As an enable, a tick only
// decides whether a register's edge counts, so a counter can sleep through many ticks.
#pragma once

#include <span>

#include "hdl/schedule/clocks.hpp"
#include "hdl/schedule/flip_flop_word.hpp"

namespace gamechip::hdl {

/// Changes the words' `d` and `enable`, and adds cells for them. The cells must be in order, and
/// still are afterwards.
void extract_enables(Netlist& netlist, const Clocks& clocks, std::span<FlipFlopWord> words);

}  // namespace gamechip::hdl
