// Lets a register on a slow clock look at a fast value only at that clock's edge.
//
// With `always @(posedge button) roll <= count`, the register's input would follow every step of
// the counter and keep it awake. So the register gets an enable that is 1 only from when its clock
// has moved until that edge has been taken.
#pragma once

#include <vector>

#include "hdl/schedule/clocks.hpp"
#include "hdl/schedule/flip_flop_word.hpp"

namespace gamechip::hdl {

/// Adds words and cells. The cells must be in order, and still are afterwards.
void enable_samplers(Netlist& netlist, const Clocks& clocks, std::vector<FlipFlopWord>& words);

}  // namespace gamechip::hdl
