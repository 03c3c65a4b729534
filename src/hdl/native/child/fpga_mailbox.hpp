// The memory that this program shares with the process of a whole design.
#pragma once

#include "channel.hpp"

namespace gamechip::hdl::child {

inline constexpr Word kNever = ~Word{0};
inline constexpr Word kMostEdges = 256;
inline constexpr Word kMostWrapping = 24;  ///< The counters whose wraps are noted.

/// The rising or the falling edges of a clock. Times are in units since the request began.
struct Edge {
  Word next;
  Word period;
};

/// A word of the state has a new value.
struct Change {
  Word time;
  Word slot;
  Word value;
};

/// A counter or a generator that is not being simulated. It lies among the slots of the state, and
/// its times are counts of its clock's edges.
struct Sleep {
  Word until;  ///< kNever while it is awake.
  Word since;
  Word is_upward;
  Word wakes;
  Word tries;         ///< Since the last sleep that was long enough to pay.
  Word is_forbidden;  ///< It is being traced.
};

// NOLINTNEXTLINE(readability-non-const-parameter)
inline Sleep& sleep_at(Word* slot) { return *reinterpret_cast<Sleep*>(slot); }
inline const Sleep& sleep_at(const Word* slot) { return *reinterpret_cast<const Sleep*>(slot); }

/// The state follows this in memory, then the list of traced words, and then the log. A request
/// takes the inputs, settles, and runs the clocks.
struct FpgaMailbox {
  Word end;  ///< Edges up to this time are run. It comes back earlier if the run stopped early.
  Word is_power_on;     ///< The derived clocks have no earlier levels, and so no edges yet.
  Word units_per_step;  ///< A run stops only at the end of a step.
  Word shows_all;       ///< A clock or a stale net is traced, so nothing may be left out.
  Word traced_count;    ///< Each traced word has a Change in the list, with its last value.
  Word log_size;        ///< The run stops once the log has this many changes.
  /// If this is not 0, the picture is left out. Each stage of its registers then gets this much
  /// time at the end, in which to become right again.
  Word time_per_stage;
  Edge edges[kMostEdges];  // NOLINT(modernize-avoid-c-arrays)

  Word logged;
  Word has_stale_picture;  ///< Those registers did not get their edges, so the state is unusable.
  Word has_oscillated;     ///< Some loop of latches or clocks did not settle, and was stopped.
};

}  // namespace gamechip::hdl::child
