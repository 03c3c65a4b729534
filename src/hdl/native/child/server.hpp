// The process of a player's circuit. It comes after the circuit's own code, which defines:
//
//   kInputWords, kKeptWords, kStateWords   the inputs; with registers and memories; with all else
//   kInitial                               the kept words at power-on
//   kHasResets, resets(s)                  applies asynchronous resets, and says if any bit changed
//   logic(s), edge(s), reveal(s)           the gates; the clock; the nets that are only for show
#pragma once

#include "confinement.hpp"
#include "mailbox.hpp"

namespace gamechip::hdl::child {

inline void copy(Word* to, const Word* from, Word count) {
  __builtin_memcpy(to, from, count * sizeof(Word));
}

inline void settle(Word* s) {
  // A bit is only ever forced to one value, so this ends.
  do {
    logic(s);
  } while (kHasResets && resets(s) != 0);
}

inline void run_posted_clocks(const Mailbox& box, Word* s) {
  Word inputs[kInputWords + 1];
  copy(inputs, s, kInputWords);
  for (Word i = 0; i < box.posted; ++i) {
    copy(s, box.queue + i * kInputWords, kInputWords);
    settle(s);
    edge(s);
    if (kHasResets) settle(s);
  }
  copy(s, inputs, kInputWords);
}

inline void answer_probes(const Mailbox& box, Word* s) {
  Word row = 0;
  for (Word i = 0; i < box.probe_count; ++i) row |= s[box.probe_slots[i]] << box.probe_shifts[i];
  Word changed = 0;
  for (Word i = 0; i < box.answer_count; ++i) {
    changed |= force(s[box.answer_slots[i]], ~Word{0}, box.answers[row % kMostRows][i]);
  }
  if (changed != 0) settle(s);
}

/// Finds that a circuit is going round in circles, by Brent's method, so that one which will never
/// decide need not be clocked until its time is up.
class Circles {
 public:
  /// The clocks since the state was last the same, or 0.
  Word length(const Word* s, Word now) {
    static Word seen[kKeptWords + 1];
    if (seen_at_ != 0 && __builtin_memcmp(seen, s, kKeptWords * sizeof(Word)) == 0) {
      return now - seen_at_;
    }
    if (now >= 2 * seen_at_) {
      copy(seen, s, kKeptWords);
      seen_at_ = now;
    }
    return 0;
  }

 private:
  Word seen_at_ = 0;
};

inline Word clock_through_wait(const Mailbox& box, Word* s) {
  const Word period = box.clocks_per_tick;
  Word clocks_to_tick = box.clocks_to_tick;
  Word next_look = 64 * period;
  Circles circles;
  Word clocks = 0;
  for (; clocks < box.most_clocks; ++clocks) {
    answer_probes(box, s);
    for (Word i = 0; i < box.decision_count; ++i) {
      if (s[box.decision_slots[i]] != 0) return clocks;
    }
    if (clocks == next_look) {
      next_look += 64 * period;
      const Word length = circles.length(s, clocks);
      if (length != 0) clocks += (box.most_clocks - 1 - clocks) / length * length;
    }

    edge(s);
    if (period > 1) {
      if (kHasResets) settle(s);
      clocks_to_tick = (clocks_to_tick == 0 ? period : clocks_to_tick) - 1;
      s[box.tick_slot] = clocks_to_tick == 0;
    }
    settle(s);
  }
  return clocks;
}

inline void serve(Mailbox& box, Word* s) {
  run_posted_clocks(box, s);
  settle(s);
  box.clocks_waited = clock_through_wait(box, s);
  reveal(s);
  for (Word i = 0; i < box.foresee; ++i) {
    copy(s + kStateWords, s, kStateWords);
    s += kStateWords;
    edge(s);
    settle(s);
    reveal(s);
  }
}

}  // namespace gamechip::hdl::child

int main() {
  using namespace gamechip::hdl::child;
  auto* box = static_cast<Mailbox*>(map_memory());
  auto* state = reinterpret_cast<Word*>(box + 1);
  copy(state, kInitial, kKeptWords);
  serve_requests([&] { serve(*box, state); });
}
