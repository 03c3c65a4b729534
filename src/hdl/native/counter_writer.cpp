#include "hdl/native/counter_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hdl/native/child/events.hpp"

namespace gamechip::hdl {

CounterWriter::CounterWriter(Counter counter, Code& code, DomainTime time)
    : counter_(std::move(counter)),
      code_(code),
      time_(time),
      sleep_slot_(code.reserve(sizeof(child::Sleep) / sizeof(child::Word))) {}

Bits CounterWriter::bits_read() const {
  Bits bits = counter_.steady;
  for (const Counter::Follower& follower : counter_.followers)
    std::ranges::copy(follower.bits, std::back_inserter(bits));
  return bits;
}

std::string CounterWriter::sleep() const { return fmt::format("sleep_at(s + {})", sleep_slot_); }

std::string CounterWriter::is_asleep() const { return sleep() + ".until != kNever"; }

std::string CounterWriter::flag_of(const Counter::Follower& follower) const {
  std::string flag = follower.branches.empty() ? "1" : "0";
  for (const Counter::Follower::Branch& branch : follower.branches) {
    flag += fmt::format(" | (f{}", branch.follower);
    for (const Bit& select : branch.selects) flag += " & " + code_.gather({&select, 1});
    for (const Bit& other : branch.others) flag += " & ~" + code_.gather({&other, 1});
    flag += ')';
  }
  return flag;
}

std::string CounterWriter::try_to_sleep() const {
  const Bits& count = counter_.followers.front().bits;
  const std::string mask = mask_text(count.size());
  std::string text = fmt::format(
      "const Word step = ({} - {}) & {};\nif (step == 1 || step == {}) {{\nHorizon horizon{{step "
      "== 1}};\n",
      code_.gather(counter_.followers[counter_.next].bits), code_.gather(count), mask, mask);
  for (std::size_t i = 0; i < counter_.followers.size(); ++i) {
    const Counter::Follower& follower = counter_.followers[i];
    text += fmt::format("const Word f{0} = {1}; if (f{0}) horizon.see_carry({2}, {3});\n", i,
                        flag_of(follower), code_.gather(follower.bits),
                        mask_text(follower.lowest_seen));
  }
  for (const auto& [follower, operand, bound] : counter_.comparisons) {
    text += fmt::format("if (f{}) horizon.see_comparison({}, {});\n", follower,
                        code_.gather(operand), code_.gather(bound));
  }
  return text + fmt::format(
                    "if (f{0} && horizon.edges > 1 && !{1}.is_forbidden) {1}.begin(horizon, "
                    "s[{2}], s[{3}]);\n}}\n",
                    counter_.next, sleep(), time_.now, time_.alarm);
}

std::string CounterWriter::wake() const {
  const Bits& count = counter_.followers.front().bits;
  return fmt::format("({} + {}.end(s[{}])) & {}", code_.gather(count), sleep(), time_.now,
                     mask_text(count.size()));
}

std::string CounterWriter::answer_alarm(const std::string& activation) const {
  return fmt::format("if ({0}.until == s[{1}]) {{ {2}}} else s[{3}] = least(s[{3}], {0}.until);\n",
                     sleep(), time_.now, activation, time_.alarm);
}

}  // namespace gamechip::hdl
