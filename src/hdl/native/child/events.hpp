// What the code of a whole design calls, beside arithmetic.
#pragma once

#include "arithmetic.hpp"
#include "fpga_mailbox.hpp"

/// Marks a function that runs too seldom to repay the time of optimising it.
#define SELDOM [[gnu::noinline]]

namespace gamechip::hdl::child {

inline Word least(Word a, Word b) { return a < b ? a : b; }

/// Takes the lowest of the runnable tasks from a word of pending tasks.
inline int take_task(Word& pending, Word runnable) {
  pending ^= runnable & -runnable;
  return __builtin_ctzll(runnable);
}

inline int take_task(Word& pending) { return take_task(pending, pending); }

inline void assign(Word& word, Word mask, bool on) { word = on ? word | mask : word & ~mask; }

/// Returns the bits that changed.
inline Word update(Word& word, Word value) {
  const Word changed = word ^ value;
  word = value;
  return changed;
}

/// The number of edges after which other logic can first tell that a counter has moved.
struct Horizon {
  bool is_upward;
  Word edges = Word{1} << 40;

  /// Some bit above `low` in the value is seen.
  void see_carry(Word value, Word low) {
    edges = least(edges - 1, (is_upward ? ~value : value) & low) + 1;
  }

  void see_comparison(Word value, Word bound) {
    if (value == bound) edges = 1;
    if (is_upward ? value < bound : value > bound)
      edges = least(edges, is_upward ? bound - value : value - bound);
  }
};

/// A counter that is not being simulated. Times are counts of its clock's edges.
struct Sleep {
  Word until;  ///< kNever while it is awake.
  Word since;
  Word is_upward;
  Word wakes;
  Word is_forbidden;  ///< The counter is being traced.

  void begin(const Horizon& horizon, Word now, Word& alarm) {
    since = now;
    until = now + horizon.edges;
    is_upward = horizon.is_upward;
    alarm = least(alarm, until);
  }

  /// How far the counter has moved.
  Word distance(Word now) const { return is_upward != 0 ? now - since : since - now; }

  /// Returns the distance.
  Word end(Word now) {
    until = kNever;
    ++wakes;
    return distance(now);
  }

  void postpone(Word edges) {
    since += edges;
    if (until != kNever) until += edges;
  }
};

inline Sleep& sleep_at(Word* slot) { return *reinterpret_cast<Sleep*>(slot); }
inline const Sleep& sleep_at(const Word* slot) { return *reinterpret_cast<const Sleep*>(slot); }

/// Where a counter lies in the state.
struct CounterSlots {
  Word count;
  Word mask;
  Word sleep;
  int time;  ///< The number of its domain among those that keep time.
};

}  // namespace gamechip::hdl::child
