// Registers that count, and what can tell that they do.
//
// While a counter only goes up or down by one, and nothing else that its logic reads changes, the
// edge at which any other logic will notice can be computed. Until then the counter need not be
// simulated at all.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "hdl/schedule/generators.hpp"
#include "hdl/schedule/guards.hpp"
#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

struct Counter {
  /// A counter wakes too often to gain by sleeping while a bit below this one is seen.
  static constexpr std::size_t kFewestUnseenBits = 2;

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
  };

  /// A comparison changes when `operand`, which holds a follower, steps between `bound` and the
  /// value below it, or above it.
  struct Threshold {
    std::size_t follower = 0;
    Bits operand;
    Bits bound;
    bool is_above = false;

    auto operator<=>(const Threshold&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  /// What other logic can see while some guard holds.
  struct View {
    /// For a follower, the bit from which upward every change is noticed.
    std::map<std::size_t, std::size_t> lowest_bits;
    std::set<Threshold> thresholds;
  };

  std::size_t number = 0;  ///< Of its register.
  std::vector<Follower> followers;
  std::size_t next = 0;  ///< The follower that is the register's next value.
  std::map<Guard, View> views;
  /// All else that its cells and guards read. The prediction holds until one of these changes.
  Bits steady;
};

/// It leaves the generators' registers and cells alone.
std::vector<Counter> find_counters(const StateMachine& machine, const Guards& guards,
                                   const std::vector<Generator>& generators);

}  // namespace gamechip::hdl
