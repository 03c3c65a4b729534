// What a run has shown so far, in memory that does not grow with its games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/matches/pair.hpp"

namespace gamechip {

struct ForfeitedGame {
  std::size_t entrant = 0;
  std::size_t opponent = 0;
  std::string round;
  std::string reason;
  Record record;
};

class Results {
 public:
  /// Of each entrant's forfeits, this many are kept whole.
  static constexpr int kForfeitsKept = 3;

  explicit Results(const Plan& plan);

  /// Pairs must come in order.
  void add(const PlayedPair& pair);

  std::uint64_t pairs() const { return pairs_; }
  std::uint64_t games() const { return 2 * pairs_; }
  /// Whether every round has been played, or the sequential test has decided.
  bool complete() const { return pairs_ == planned_ || decision_ != Sprt::Decision::kUndecided; }
  double share_done() const { return static_cast<double>(pairs_) / static_cast<double>(planned_); }
  Sprt::Decision decision() const { return decision_; }

  /// From the side of `entrant`.
  Tally between(std::size_t entrant, std::size_t opponent) const;
  Tally total(std::size_t entrant) const;
  /// In the games that were timed.
  const TimeUsed& time_used(std::size_t entrant) const { return time_used_[entrant]; }
  /// The entrants by score, the best first.
  std::vector<std::size_t> ranking() const;

  /// Every entrant's total at evenly spaced rounds, a few hundred times at most.
  const std::vector<std::vector<Tally>>& history() const { return history_; }
  /// How many playings took each number of moves.
  const std::vector<std::uint64_t>& lengths() const { return lengths_; }
  const std::vector<ForfeitedGame>& forfeits() const { return forfeits_; }

 private:
  void keep_forfeits(const PlayedPair& pair);
  void extend_history();

  std::size_t entrants_;
  bool solo_;
  std::size_t playings_;
  std::optional<Sprt> sprt_;
  std::uint64_t pairings_;
  std::uint64_t planned_;

  std::uint64_t pairs_ = 0;
  std::vector<Tally> table_;  // Row a, column b, for a < b.
  std::vector<TimeUsed> time_used_;
  Sprt::Decision decision_ = Sprt::Decision::kUndecided;
  std::vector<std::vector<Tally>> history_;
  std::uint64_t history_stride_ = pairings_;
  std::vector<std::uint64_t> lengths_;
  std::vector<ForfeitedGame> forfeits_;
};

}  // namespace gamechip
