// What the code for counters and for generators shares: a child::Sleep among the slots.
#pragma once

#include "hdl/native/code.hpp"

namespace gamechip::hdl {

/// The slots with which a domain keeps time for its sleepers.
struct DomainTime {
  std::size_t now = 0;    ///< The count of its edges.
  std::size_t alarm = 0;  ///< The next slot. No counter wakes before that count.
};

class Sleeper {
 public:
  Sleeper(Code& code, DomainTime time);

  std::size_t sleep_slot() const { return sleep_slot_; }
  ir::Expr is_asleep() const;

 protected:
  /// Sleeps until that count of edges.
  ir::Body begin_sleep(const ir::Expr& end, const ir::Expr& upward) const;
  ir::Body end_sleep() const;
  /// How far it has moved in its sleep.
  ir::Expr distance() const;

 private:
  ir::Expr field(std::size_t offset) const;

  std::size_t sleep_slot_;

 protected:
  // The domain's time, and the fields of the child::Sleep.
  ir::Expr now, alarm;
  ir::Expr until, since, is_upward, wakes, tries, is_forbidden;
};

}  // namespace gamechip::hdl
