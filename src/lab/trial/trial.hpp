// The faults of a circuit that show only in play.
//
// Every function of this folder may run on any thread, and gives the same result for the same
// circuit and seed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/records/record.hpp"
#include "lab/design.hpp"

namespace gamechip::lab {

/// The clocks in a tick, when it is sparse. A prime, so that no binary counter keeps in step.
inline constexpr int kSparseTick = 7;

struct TrialOptions {
  std::uint64_t seed = 1;
  /// Against `random` and the machine's usual player, in both seats.
  std::size_t games = 1000;
  /// No further game begins after this many clocks, so a slow player plays fewer.
  std::uint64_t clocks = 5'000'000;
};

struct Findings {
  struct Score {
    std::string opponent;
    std::size_t wins = 0;
    std::size_t draws = 0;
    std::size_t losses = 0;  ///< Forfeits too.
  };

  std::size_t games = 0;
  std::vector<Score> scores;
  std::uint64_t longest_wait = 0;  ///< For a decision, in ticks.

  /// Errors of the kinds "forfeit", "sparse-tick" and "survives-clear", and the warning
  /// "tick-dependent".
  hdl::Problems problems;
  /// The shortest game that shows the first or second kind, for replay_trial().
  std::optional<Record> forfeit;
};

/// Plays each game three times: from power-on, as in a match; with a sparse `tick`; and after the
/// games before it with only `clear` between, as on a board.
Findings run_trials(const Design& design, const CircuitMaker& make,
                    const TrialOptions& options = {});

}  // namespace gamechip::lab
