#include "hdl/native/counter_writer.hpp"

namespace gamechip::hdl {

ir::Expr condition_of(const Guard& guard, Code& code) {
  ir::Expr all = 1;
  for (const auto& [bit, level] : guard) all = all & (level ? code.gather(bit) : ~code.gather(bit));
  return all;
}

CounterWriter::CounterWriter(Counter counter, Code& code, DomainTime time)
    : Sleeper(code, time), counter_(std::move(counter)), code_(code) {
  for (std::size_t i = 0; i < counter_.followers.size(); ++i) follows_.push_back(ir::local());
}

ir::Expr CounterWriter::flag_of(const Counter::Follower& follower) const {
  std::vector<ir::Expr> terms;
  for (const Counter::Follower::Branch& branch : follower.branches) {
    ir::Expr term = follows_[branch.follower];
    for (const Bit select : branch.selects) term = term & code_.gather(select);
    std::vector<ir::Expr> others;
    for (const Bit other : branch.others) others.push_back(code_.gather(other));
    terms.push_back(term & ~ir::or_of(others));
  }
  return terms.empty() ? ir::Expr(1) : ir::or_of(terms);
}

ir::Expr CounterWriter::lowest_bits_are_seen() const {
  std::vector<ir::Expr> terms;
  for (const auto& [guard, view] : counter_.views) {
    std::vector<ir::Expr> flags;
    for (const auto& [follower, bit] : view.lowest_bits) {
      if (bit < Counter::kFewestUnseenBits) flags.push_back(follows_[follower]);
    }
    if (!flags.empty()) terms.push_back(condition_of(guard, code_) & ir::or_of(flags));
  }
  return ir::or_of(terms);
}

ir::Body CounterWriter::look_ahead(const ir::Expr& upward, const ir::Expr& quiet_edges) const {
  const auto seen_after = [&](std::size_t follower, const ir::Expr& edges) {
    return ir::when(follows_[follower], ir::set(quiet_edges, ir::least(quiet_edges, edges)));
  };
  ir::Body body;
  for (const auto& [guard, view] : counter_.views) {
    ir::Body terms;
    for (const auto& [follower, bit] : view.lowest_bits) {
      if (bit < Counter::kFewestUnseenBits) continue;
      const ir::Expr value = code_.gather(counter_.followers[follower].bits);
      terms += seen_after(follower, (value ^ upward) & ir::ones(bit));
    }
    // If a threshold lies behind the value, the distance wraps around and is huge.
    for (const auto& [follower, operand, bound, is_above] : view.thresholds) {
      const ir::Expr value = code_.gather(operand);
      terms += seen_after(follower, (value - (code_.gather(bound) + (is_above ? 1 : 0))) ^ upward);
    }
    if (terms.size() > 0) body += ir::when(condition_of(guard, code_), std::move(terms));
  }
  return body;
}

ir::Body CounterWriter::try_to_sleep() const {
  constexpr std::uint64_t kLongestSleep = std::uint64_t{1} << 40;
  const Bits& count = counter_.followers.front().bits;
  const std::uint64_t mask = ir::ones(count.size());
  const ir::Expr step = ir::local();
  const ir::Expr upward = ir::local();
  const ir::Expr quiet_edges = ir::local();

  ir::Body sleep = ir::set(upward, -(step == 1)) + ir::set(quiet_edges, kLongestSleep);
  sleep += look_ahead(upward, quiet_edges);
  sleep += ir::when(quiet_edges, begin_sleep(now + quiet_edges + 1, upward) +
                                     ir::set(alarm, ir::least(alarm, until)));
  ir::Body attempt;
  for (std::size_t i = 0; i < follows_.size(); ++i)
    attempt += ir::set(follows_[i], flag_of(counter_.followers[i]));
  attempt += ir::when(!lowest_bits_are_seen() && follows_[counter_.next] && !is_forbidden,
                      std::move(sleep));

  // A counter that keeps being woken looks ahead only now and then.
  const ir::Expr next = code_.gather(counter_.followers[counter_.next].bits);
  return ir::set(step, (next - code_.gather(count)) & mask) +
         ir::when(
             step == 1 || step == mask,
             ir::set(tries, tries + 1) + ir::when(tries < 8 || !(tries & 7), std::move(attempt)));
}

ir::Body CounterWriter::wake(Fanout& fanout, Task running) const {
  const Bits& count = counter_.followers.front().bits;
  const ir::Expr value = (code_.gather(count) + distance()) & ir::ones(count.size());
  return ir::when(is_asleep(), fanout.update(count, value, running) + end_sleep());
}

ir::Body CounterWriter::answer_alarm(ir::Body activation) const {
  return ir::when(until == now, std::move(activation), ir::set(alarm, ir::least(alarm, until)));
}

}  // namespace gamechip::hdl
