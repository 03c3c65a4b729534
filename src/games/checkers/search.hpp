// The search behind `best`: iterative deepening over a selective principal-variation search.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "games/checkers/game.hpp"
#include "games/checkers/score.hpp"
#include "games/checkers/transposition.hpp"
#include "support/duration.hpp"

namespace gamechip::checkers {

inline constexpr int kMaxDepth = 99;

/// A search ends at the first limit that it meets, but always finishes depth 1. Without `time` or
/// `stop`, the same searches in the same order always give the same results.
struct Limits {
  int depth = kMaxDepth;
  std::optional<std::uint64_t> nodes;
  std::optional<Duration> time;
  std::stop_token stop;  ///< Lets another thread ask for the best move so far.

  /// Each evaluation is wrong by up to this much, in a way that depends on the seed.
  Score noise = 0;
  std::uint64_t seed = 0;
};

/// The share of a game clock to spend on one move.
Duration time_for_move(Duration left);

/// Remembers positions from one search to the next.
class Engine {
 public:
  static constexpr std::size_t kDefaultTableBytes = 16 << 20;

  explicit Engine(std::size_t table_bytes = kDefaultTableBytes) : table_(table_bytes) {}

  void forget() { table_.clear(); }

  /// The side to move must have a move. The game's history counts toward draws.
  Thought think(const Game& game, const Limits& limits);

 private:
  TranspositionTable table_;
};

}  // namespace gamechip::checkers
