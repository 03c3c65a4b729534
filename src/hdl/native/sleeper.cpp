#include "hdl/native/sleeper.hpp"

#include <cstddef>

#include "hdl/native/child/fpga_mailbox.hpp"

namespace gamechip::hdl {

Sleeper::Sleeper(Code& code, DomainTime time)
    : sleep_slot_(code.reserve(sizeof(child::Sleep) / sizeof(child::Word))),
      now(ir::slot(time.now)),
      alarm(ir::slot(time.alarm)),
      until(field(offsetof(child::Sleep, until))),
      since(field(offsetof(child::Sleep, since))),
      is_upward(field(offsetof(child::Sleep, is_upward))),
      wakes(field(offsetof(child::Sleep, wakes))),
      tries(field(offsetof(child::Sleep, tries))),
      is_forbidden(field(offsetof(child::Sleep, is_forbidden))) {}

ir::Expr Sleeper::field(std::size_t offset) const {
  return ir::slot(sleep_slot_ + offset / sizeof(child::Word));
}

ir::Expr Sleeper::is_asleep() const { return until != child::kNever; }

ir::Body Sleeper::begin_sleep(const ir::Expr& end, const ir::Expr& upward) const {
  return ir::set(since, now) + ir::set(until, end) + ir::set(is_upward, upward);
}

ir::Body Sleeper::end_sleep() const {
  constexpr std::uint64_t kShortestThatPays = 3;
  return ir::set(until, child::kNever) + ir::set(wakes, wakes + 1) +
         ir::set(tries, ir::choose(now - since < kShortestThatPays, tries, 0));
}

ir::Expr Sleeper::distance() const { return ir::choose(is_upward, now - since, since - now); }

}  // namespace gamechip::hdl
