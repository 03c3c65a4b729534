// How good a position is for the side to move, as the engines see it.
#pragma once

#include <cstdint>
#include <vector>

#include "games/checkers/move.hpp"
#include "support/duration.hpp"

namespace gamechip::checkers {

/// In hundredths of a man, or else a win or a loss with its distance.
using Score = int;

inline constexpr Score kMan = 100;
/// No line of a search is longer.
inline constexpr int kMaxPly = 200;
inline constexpr Score kWin = 30'000;
inline constexpr Score kInfinite = kWin + 1;

/// About what a win scores that the endgame tables promise, but whose end is out of sight.
inline constexpr Score kTableWin = 100 * kMan;

/// For a side that is left without a move, `ply` moves after the start of the search.
constexpr Score loss_in(int ply) { return ply - kWin; }
constexpr bool is_decisive(Score score) { return score > kWin / 2 || score < -kWin / 2; }
/// Decisive, or taken from the tables.
constexpr bool is_proven(Score score) { return score > kTableWin / 2 || score < -kTableWin / 2; }
/// The length of the game that a decisive score foresees.
constexpr int plies_to_end(Score score) { return kWin - (score < 0 ? -score : score); }

/// What a search found.
struct SearchResult {
  std::vector<Move> line;  ///< The move to make, then the best play that was seen for both sides.
  Score score = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
  Duration helpers_time{};  ///< The processor time of all its threads but the first.
};

}  // namespace gamechip::checkers
