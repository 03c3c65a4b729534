// What the code of a whole design calls, beside arithmetic.
#pragma once

#include "arithmetic.hpp"
#include "fpga_mailbox.hpp"

/// Marks a function that runs too seldom to repay the time of optimising it.
#define SELDOM [[gnu::noinline]]

namespace gamechip::hdl::child {

inline Word least(Word a, Word b) { return a < b ? a : b; }

/// Clears the lowest bit that is set, and returns its number.
inline int take_lowest(Word& bits) {
  const int number = __builtin_ctzll(bits);
  bits &= bits - 1;
  return number;
}

inline void assign(Word& word, Word mask, bool on) { word = on ? word | mask : word & ~mask; }

/// Returns the bits that changed.
inline Word update(Word& word, Word value) {
  const Word changed = word ^ value;
  word = value;
  return changed;
}

/// How long a counter can move before other logic can tell.
struct Horizon {
  Word upward;  ///< All ones if it counts up, and 0 if it counts down.
  Word quiet_edges = Word{1} << 40;

  /// Some bit above `low` in the value is seen.
  void see_carry(Word value, Word low) { quiet_edges = least(quiet_edges, (value ^ upward) & low); }

  /// The step between `threshold - 1` and `threshold` is seen. If it lies behind the value, the
  /// distance wraps around and is huge.
  void see_step(Word value, Word threshold) {
    quiet_edges = least(quiet_edges, (value - threshold) ^ upward);
  }
};

/// A counter or a generator that is not being simulated. Times are counts of its clock's edges.
struct Sleep {
  Word until;  ///< kNever while it is awake.
  Word since;
  Word is_upward;
  Word wakes;
  Word tries;         ///< Since the last sleep that was long enough to pay.
  Word is_forbidden;  ///< It is being traced.

  /// A counter that keeps being woken looks ahead only now and then.
  bool should_try() {
    ++tries;
    return tries < 8 || tries % 8 == 0;
  }

  void begin_endless(Word now) {
    since = now;
    until = kNever - 1;
    is_upward = 1;
  }

  void begin(const Horizon& horizon, Word now, Word& alarm) {
    since = now;
    until = now + horizon.quiet_edges + 1;
    is_upward = horizon.upward;
    alarm = least(alarm, until);
  }

  /// How far the counter has moved.
  Word distance(Word now) const { return is_upward != 0 ? now - since : since - now; }

  /// Returns the distance.
  Word end(Word now) {
    until = kNever;
    ++wakes;
    if (now - since >= 3) tries = 0;
    return distance(now);
  }

  void postpone(Word edges) {
    since += edges;
    if (until != kNever) until += edges;
  }
};

// NOLINTNEXTLINE(readability-non-const-parameter)
inline Sleep& sleep_at(Word* slot) { return *reinterpret_cast<Sleep*>(slot); }
inline const Sleep& sleep_at(const Word* slot) { return *reinterpret_cast<const Sleep*>(slot); }

/// Takes a generator through some edges. Its first `kRegisters` words change. Brent's method finds
/// any cycle, so that the rounds of that can be skipped.
template <void (*kStep)(Word*), int kRegisters, int kWords>
[[gnu::noinline]] void catch_up(Word (&words)[kWords], Word edges) {  // NOLINT(*-c-arrays)
  Word now[kWords];                                                   // NOLINT(*-c-arrays)
  Word mark[kRegisters];                                              // NOLINT(*-c-arrays)
#pragma GCC unroll 128
  for (int i = 0; i < kWords; ++i) now[i] = words[i];
  for (Word span = 1; edges > 0; span *= 2) {
#pragma GCC unroll 64
    for (int i = 0; i < kRegisters; ++i) mark[i] = now[i];
    const Word most = least(span, edges);
    Word steps = 0;
    Word differences = 1;
    for (; steps < most && differences != 0; ++steps) {
      kStep(now);
      differences = 0;
#pragma GCC unroll 64
      for (int i = 0; i < kRegisters; ++i) differences |= now[i] ^ mark[i];
    }
    edges -= steps;
    if (differences == 0) edges %= steps;
  }
#pragma GCC unroll 64
  for (int i = 0; i < kRegisters; ++i) words[i] = now[i];
}

/// Where a counter lies in the state.
struct CounterSlots {
  Word count;
  Word mask;
  Word sleep;
  int time;  ///< The number of its domain among those that keep time.
};

}  // namespace gamechip::hdl::child
