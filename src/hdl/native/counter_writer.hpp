// The code by which a counter falls asleep and wakes; see schedule/counters.hpp.
#pragma once

#include <vector>

#include "hdl/native/fanout.hpp"
#include "hdl/native/sleeper.hpp"
#include "hdl/schedule/counters.hpp"

namespace gamechip::hdl {

/// An expression that is 1 while the guard holds.
ir::Expr condition_of(const Guard& guard, Code& code);

class CounterWriter : public Sleeper {
 public:
  CounterWriter(Counter counter, Code& code, DomainTime time);

  const Counter& counter() const { return counter_; }

  /// Statements that put the counter to sleep if that saves an edge.
  ir::Body try_to_sleep() const;
  /// Statements for the task `running`, which end any sleep and bring the count up to date.
  ir::Body wake(Fanout& fanout, Task running) const;
  /// A statement for the domain's alarm, which runs `activation` if the sleep is over.
  ir::Body answer_alarm(ir::Body activation) const;

 private:
  ir::Expr flag_of(const Counter::Follower& follower) const;
  /// Whether some view forbids all sleep.
  ir::Expr lowest_bits_are_seen() const;
  /// Lowers `quiet_edges` to how long the counter can move before the other views can tell.
  /// `upward` is all ones if it counts up, and 0 if it counts down.
  ir::Body look_ahead(const ir::Expr& upward, const ir::Expr& quiet_edges) const;

  Counter counter_;
  Code& code_;
  std::vector<ir::Expr> follows_;  // For each follower, a local: whether it follows the count now.
};

}  // namespace gamechip::hdl
