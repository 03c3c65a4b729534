// The conditions under which a cell's result can be observed.
//
// Logic that draws a ball matters only on the lines that the ball covers, and a random counter only
// while a button samples it. At other times such a cell need not run, and what it reads may sleep.
// Its result is stale then, but no register or pin can tell.
#pragma once

#include <compare>
#include <vector>

#include "hdl/netlist/bits.hpp"

namespace gamechip::hdl {

struct StateMachine;
class Rates;

struct Literal {
  Bit bit = kZero;
  bool level = true;

  auto operator<=>(const Literal&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Unless all of these hold, nothing observes the result. Those nearest to the observer are first.
/// A literal may be stale itself, but only while the result is unobserved anyway.
using Guard = std::vector<Literal>;

/// For each cell. With an empty guard, the cell's inputs are never stale either.
std::vector<Guard> find_guards(const StateMachine& machine);

/// The literals that change seldom enough to be worth testing, for something of this rate.
Guard slower_part(Guard guard, double rate, const Rates& rates);

}  // namespace gamechip::hdl
