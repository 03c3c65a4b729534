// Scores, Elo and the sequential test, all over pairs of games.
//
// The two games of a pair share their deal, so they are not independent, and a pair is one sample
// with five possible scores. The interval and the test both come from the likelihood of those five
// counts. Unlike a normal approximation, that stays honest for few games and for lopsided scores.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gamechip {

/// How many pairs earned 0, 1/2, 1, 3/2 and 2 points.
using PairCounts = std::array<std::uint64_t, 5>;

/// One side's results.
struct Tally {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t forfeits = 0;
  std::uint64_t opponent_forfeits = 0;
  PairCounts pairs{};

  /// Each game's points are in halves: 0, 1 or 2.
  void add_pair(int first_game, int second_game);
  Tally& operator+=(const Tally& more);
  /// The same games, from the opponent's side.
  Tally reversed() const;

  std::uint64_t games() const { return wins + draws + losses; }
  double points() const { return static_cast<double>(2 * wins + draws) / 2; }
  /// From 0 to 1; one half before any game.
  double score() const;
  bool operator==(const Tally&) const = default;
};

/// Stands for the infinite Elo of a perfect score, since JSON and spreadsheets have no infinity.
inline constexpr double kUnboundedElo = 9999;

double elo_of(double score);
double score_of(double elo);

struct Interval {
  double low = 0;
  double high = 1;
};

/// The 95% interval of the true score.
Interval score_interval(const PairCounts& pairs);
/// The same, in Elo.
Interval elo_interval(const Tally& tally);

/// The chance that this side is the stronger one.
double likelihood_of_superiority(const Tally& tally);

/// Wald's sequential probability ratio test, generalised to pairs as by Van den Bergh.
struct Sprt {
  enum class Decision : std::uint8_t { kUndecided, kH0, kH1 };

  double elo0 = 0;      ///< H0: the difference is this, or less.
  double elo1 = 0;      ///< H1: it is this, or more.
  double alpha = 0.05;  ///< The chance of accepting H1 when H0 holds.
  double beta = 0.05;   ///< The chance of accepting H0 when H1 holds.

  double log_likelihood_ratio(const PairCounts& pairs) const;
  /// The test ends when the ratio leaves these.
  Interval bounds() const;
  Decision decide(const PairCounts& pairs) const;
};

/// "undecided", "H0" or "H1".
std::string_view name_of(Sprt::Decision decision);

}  // namespace gamechip
