#include "arena/matches/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/random.hpp"

namespace gamechip {
namespace {

/// The true chance of each score of a pair.
struct Strength {
  std::array<double, 5> chances;

  double score() const {
    return (chances[1] + 2 * chances[2] + 3 * chances[3] + 4 * chances[4]) / 4;
  }
  std::size_t draw(Random& random) const {
    std::size_t outcome = 0;
    for (double left = random.fraction(); outcome < 4 && left >= chances[outcome]; ++outcome)
      left -= chances[outcome];
    return outcome;
  }
};

double coverage(const Strength& strength, int pairs) {
  constexpr int kMatches = 1000;
  Random random(3);
  int covered = 0;
  for (int match = 0; match < kMatches; ++match) {
    PairCounts counts{};
    for (int pair = 0; pair < pairs; ++pair) ++counts[strength.draw(random)];
    const Interval interval = score_interval(counts);
    covered += interval.low <= strength.score() && strength.score() <= interval.high ? 1 : 0;
  }
  return static_cast<double>(covered) / kMatches;
}

TEST(ScoreInterval, CoversAKnownStrength95TimesIn100) {
  EXPECT_NEAR(coverage({{0.1, 0.2, 0.3, 0.25, 0.15}}, 200), 0.95, 0.02);
  EXPECT_NEAR(coverage({{0.1, 0.2, 0.3, 0.25, 0.15}}, 20), 0.95, 0.02);
  // The deal decides most games, as between equals in Ppm.
  EXPECT_NEAR(coverage({{0.04, 0, 0.9, 0, 0.06}}, 500), 0.95, 0.02);
}

TEST(ScoreInterval, StillCoversWhenOneSideWinsNearlyEverything) {
  EXPECT_GT(coverage({{0.001, 0, 0.04, 0, 0.959}}, 50), 0.94);
}

TEST(ScoreInterval, IsTheNormalOneForManyGames) {
  // The pairs' scores have a mean of 0.5375 and a variance of 0.08921875.
  const Interval interval = score_interval({1000, 2000, 3000, 2500, 1500});
  const double margin = 1.959964 * std::sqrt(0.08921875 / 10'000);
  EXPECT_NEAR(interval.low, 0.5375 - margin, 2e-5);
  EXPECT_NEAR(interval.high, 0.5375 + margin, 2e-5);
}

TEST(ScoreInterval, NeverClaimsCertainty) {
  const Interval all_won = score_interval({0, 0, 0, 0, 10});
  EXPECT_NEAR(all_won.low, std::exp(-0.1920729), 1e-6);
  EXPECT_EQ(all_won.high, 1);
  EXPECT_LT(score_interval({0, 0, 10, 0, 0}).low, 0.45);
  EXPECT_EQ(score_interval({}).low, 0);
}

TEST(Elo, FollowsTheLogisticCurveAndStaysFinite) {
  EXPECT_NEAR(elo_of(10.0 / 11), 400, 1e-9);
  EXPECT_NEAR(score_of(-400), 1.0 / 11, 1e-12);
  EXPECT_EQ(elo_of(0), -kUnboundedElo);
  EXPECT_EQ(elo_of(1), kUnboundedElo);
}

TEST(Superiority, Is97AndAHalfPercentWhereTheIntervalTouchesEven) {
  const Tally tally{.pairs = {4902, 0, 0, 0, 5098}};
  EXPECT_NEAR(score_interval(tally.pairs).low, 0.5, 1e-5);
  EXPECT_NEAR(likelihood_of_superiority(tally), 0.975, 1e-4);
  EXPECT_NEAR(likelihood_of_superiority(tally.reversed()), 0.025, 1e-4);
  EXPECT_NEAR(likelihood_of_superiority({}), 0.5, 1e-9);
}

TEST(Sprt, IsWaldsRatioWhenPairsAreOnlyWonOrLost) {
  const Sprt sprt{.elo0 = 0, .elo1 = elo_of(0.6)};
  EXPECT_NEAR(sprt.log_likelihood_ratio({40, 0, 0, 0, 70}), 70 * std::log(1.2) + 40 * std::log(0.8),
              1e-9);
  EXPECT_NEAR(sprt.bounds().high, std::log(19), 1e-12);
}

TEST(Sprt, ErrsAsOftenAsItWasTold) {
  const Strength even{{0.1, 0.2, 0.4, 0.2, 0.1}};
  const Strength ahead{{0.05, 0.15, 0.35, 0.25, 0.2}};
  const Sprt sprt{.elo0 = 0, .elo1 = elo_of(ahead.score()), .alpha = 0.05, .beta = 0.2};
  const auto share_of_h1 = [&](const Strength& strength) {
    constexpr int kTests = 600;
    Random random(4);
    int accepted = 0;
    for (int test = 0; test < kTests; ++test) {
      PairCounts counts{};
      while (sprt.decide(counts) == Sprt::Decision::kUndecided) ++counts[strength.draw(random)];
      accepted += sprt.decide(counts) == Sprt::Decision::kH1 ? 1 : 0;
    }
    return static_cast<double>(accepted) / kTests;
  };
  EXPECT_NEAR(share_of_h1(even), 0.05, 0.025);
  EXPECT_NEAR(1 - share_of_h1(ahead), 0.2, 0.05);
}

}  // namespace
}  // namespace gamechip
