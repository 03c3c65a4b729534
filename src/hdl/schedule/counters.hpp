// Registers that count, and what can tell that they do.
//
// While a counter only goes up or down by one, and nothing else that its logic reads changes, the
// edge at which any other logic will notice can be computed. Until then the counter need not be
// simulated at all.
#pragma once

#include <vector>

#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

struct Counter {
  /// A word that differs from the count by a steady amount, as long as its flag is 1. The first
  /// is the register itself, whose flag always is.
  struct Follower {
    /// A multiplexer follows the count while it selects a branch that does.
    struct Branch {
      std::size_t follower = 0;
      Bits selects;  ///< One of these is 1, if there are any,
      Bits others;   ///< and none of these is.
    };

    Bits bits;
    std::vector<Branch> branches;
    /// Other logic notices when a bit from this one upward changes.
    std::size_t lowest_seen = 0;
  };

  /// Other logic notices when `operand`, which holds a follower, meets or leaves `bound`.
  struct Comparison {
    std::size_t follower = 0;
    Bits operand;
    Bits bound;
  };

  std::size_t number = 0;  ///< Of its register.
  std::vector<Follower> followers;
  std::size_t next = 0;  ///< The follower that is the register's next value.
  std::vector<Comparison> comparisons;
  Bits steady;  ///< All else that its cells read. The prediction holds until one of these changes.
};

std::vector<Counter> find_counters(const StateMachine& machine);

}  // namespace gamechip::hdl
