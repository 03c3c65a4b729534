// Registers that run freely while nothing looks at them, as a random number generator does.
//
// An LFSR steps on every clock, and a game samples it once in a few seconds. Until then it need not
// be simulated. When something is about to look, a tight loop takes it through all the steps that
// it has missed, and skips the rounds of any cycle.
#pragma once

#include <set>
#include <vector>

#include "hdl/schedule/guards.hpp"
#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

struct Generator {
  std::size_t domain = 0;
  std::set<std::size_t> registers;
  std::set<std::size_t> cells;  ///< These compute the registers' next values.
  Bits inputs;                  ///< All else that the cells read. A change of one ends the sleep.
  std::set<Guard> views;        ///< Other logic looks only while one of these holds.
};

std::vector<Generator> find_generators(const StateMachine& machine, const Guards& guards);

}  // namespace gamechip::hdl
