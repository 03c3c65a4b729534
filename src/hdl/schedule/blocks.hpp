// Divides the logic into blocks, each of which runs only when one of its inputs has changed.
//
// A block that is too large computes slow values at the rate of a fast one, and one that is too
// small costs more to start than to run. So logic that depends on only one or two registers, as a
// counter's adder and comparisons do, is grouped by those. The rest is grouped into cones that each
// have one result, and a cone ends at a comparison, whose result seldom changes when its operands
// do.
#pragma once

#include <vector>

#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

/// The numbers of some cells, in order.
using Block = std::vector<std::size_t>;

/// Every block comes after those that feed it.
std::vector<Block> find_blocks(const StateMachine& machine);

}  // namespace gamechip::hdl
