// What the code of a whole design calls, beside arithmetic.
#pragma once

#include "arithmetic.hpp"
#include "fpga_mailbox.hpp"

namespace gamechip::hdl::child {

inline Word least(Word a, Word b) { return a < b ? a : b; }

/// Takes the lowest task from a word of pending tasks.
inline int take_task(Word& pending) {
  const int task = __builtin_ctzll(pending);
  pending &= pending - 1;
  return task;
}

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
  Word is_forbidden;  ///< The counter is being traced.

  void begin(const Horizon& horizon, Word now, Word& alarm) {
    since = now;
    until = now + horizon.edges;
    is_upward = horizon.is_upward;
    alarm = least(alarm, until);
  }

  /// Returns how far the counter has moved.
  Word end(Word now) {
    until = kNever;
    return is_upward != 0 ? now - since : since - now;
  }
};

inline Sleep& sleep_at(Word* slot) { return *reinterpret_cast<Sleep*>(slot); }

}  // namespace gamechip::hdl::child
