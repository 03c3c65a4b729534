// Divides the logic into blocks, each of which runs only when one of its inputs has changed.
//
// A block that is too large computes slow values at the rate of a fast one, and one that is too
// small costs more to start than to run. So logic that depends on only one or two registers, as a
// counter's adder and comparisons do, is grouped by those. The rest is grouped into cones that each
// have one result, and a cone ends where a signal is much slower than what it is made of.
#pragma once

#include <vector>

#include "hdl/schedule/guards.hpp"
#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

struct Block {
  std::vector<std::size_t> cells;  ///< In order.
  Guard guard;                     ///< The block is put off for as long as this does not hold.
  double rate = 0;                 ///< Of its fastest input.
};

/// As far as it can, a block comes after those that feed it or its
/// guard.
std::vector<Block> find_blocks(const StateMachine& machine, const Guards& guards);

}  // namespace gamechip::hdl
