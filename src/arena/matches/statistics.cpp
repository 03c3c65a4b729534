#include "arena/matches/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace gamechip {
namespace {

constexpr std::array kPairScores{0.0, 0.25, 0.5, 0.75, 1.0};

/// The sum of `term(score)` over all the pairs.
template <class Term>
double sum_over(const PairCounts& pairs, Term term) {
  double sum = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (pairs[i] != 0) sum += static_cast<double>(pairs[i]) * term(kPairScores[i]);
  }
  return sum;
}

double pair_count(const PairCounts& pairs) {
  return sum_over(pairs, [](double /*score*/) { return 1.0; });
}

double mean_score(const PairCounts& pairs) {
  const double count = pair_count(pairs);
  return count == 0 ? 0.5 : sum_over(pairs, [](double score) { return score; }) / count;
}

/// The point between the two at which `holds` stops being true.
template <class Predicate>
double bisect(double inside, double outside, Predicate holds) {
  constexpr int kHalvings = 48;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = (inside + outside) / 2;
    (holds(middle) ? inside : outside) = middle;
  }
  return inside;
}

/// How much less likely the counts are, as a logarithm, if the true score is `score`, in (0, 1).
///
/// The likeliest distribution with that mean divides each observed share by 1 + t (x - score). The
/// t that does it maximises the concave sum below, within the range in which no share is negative.
double evidence_against(const PairCounts& pairs, double score) {
  const auto slope_at = [&](double t) {
    return sum_over(pairs, [&](double x) { return (x - score) / (1 + t * (x - score)); });
  };
  const double side = slope_at(0) > 0 ? 1 : -1;
  const double limit = side > 0 ? 1 / score : -1 / (1 - score);
  const double t = bisect(0, limit, [&](double at) { return side * slope_at(at) > 0; });
  return sum_over(pairs, [&](double x) { return std::log1p(t * (x - score)); });
}

}  // namespace

void Tally::add_pair(int first_game, int second_game) {
  for (const int halves : {first_game, second_game}) {
    losses += halves == 0 ? 1 : 0;
    draws += halves == 1 ? 1 : 0;
    wins += halves == 2 ? 1 : 0;
  }
  ++pairs[first_game + second_game];
}

Tally& Tally::operator+=(const Tally& more) {
  wins += more.wins;
  draws += more.draws;
  losses += more.losses;
  forfeits += more.forfeits;
  opponent_forfeits += more.opponent_forfeits;
  std::ranges::transform(pairs, more.pairs, pairs.begin(), std::plus{});
  return *this;
}

Tally Tally::reversed() const {
  Tally theirs = *this;
  std::swap(theirs.wins, theirs.losses);
  std::swap(theirs.forfeits, theirs.opponent_forfeits);
  std::ranges::reverse(theirs.pairs);
  return theirs;
}

double Tally::score() const { return mean_score(pairs); }

double elo_of(double score) {
  if (score <= 0) return -kUnboundedElo;
  if (score >= 1) return kUnboundedElo;
  return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

Interval score_interval(const PairCounts& pairs) {
  // Half the 95th percentile of chi-squared with one degree of freedom.
  constexpr double kMostEvidence = 3.841458820694124 / 2;
  if (pair_count(pairs) == 0) return {};
  const double mean = mean_score(pairs);
  const auto edge_towards = [&](double end) {
    if (mean == end) return end;
    return bisect(mean, end,
                  [&](double score) { return evidence_against(pairs, score) < kMostEvidence; });
  };
  return {edge_towards(0), edge_towards(1)};
}

Interval elo_interval(const Tally& tally) {
  const Interval interval = score_interval(tally.pairs);
  return {elo_of(interval.low), elo_of(interval.high)};
}

double likelihood_of_superiority(const Tally& tally) {
  const double root = std::sqrt(std::max(0.0, evidence_against(tally.pairs, 0.5)));
  return std::erfc(tally.score() > 0.5 ? -root : root) / 2;
}

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
  return evidence_against(pairs, score_of(elo0)) - evidence_against(pairs, score_of(elo1));
}

Interval Sprt::bounds() const {
  return {std::log(beta / (1 - alpha)), std::log((1 - beta) / alpha)};
}

Sprt::Decision Sprt::decide(const PairCounts& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  if (ratio <= bounds().low) return Decision::kH0;
  return ratio >= bounds().high ? Decision::kH1 : Decision::kUndecided;
}

std::string_view name_of(Sprt::Decision decision) {
  constexpr std::array<std::string_view, 3> kNames{"undecided", "H0", "H1"};
  return kNames.at(static_cast<std::size_t>(decision));
}

}  // namespace gamechip
