#include "games/mastermind/strategy.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "plain_search.hpp"
#include "testing/errors.hpp"

namespace gamechip::mastermind {
namespace {

using test::refuses;

Tally tally_of(const Rules& rules, std::string_view strategy) {
  return replay_tree(rules, solve(rules, Strategy::named(strategy), {.threads = 2}));
}

TEST(MastermindStrategy, TheMachinesOptimumIs3639) {
  const Tally tally = tally_of({}, "optimal");
  EXPECT_EQ(tally.secrets(), 840);
  EXPECT_EQ(tally.total(), 3639);
  EXPECT_EQ(tally.worst(), 6);
}

TEST(MastermindStrategy, ReproducesTheKnownTotalsOfTheBoardGame) {
  const Rules rules{4, 6, true};
  EXPECT_EQ(tally_of(rules, "best").total(), 5625);
  EXPECT_EQ(tally_of(rules, "knuth").total(), 5801);
  EXPECT_EQ(tally_of(rules, "knuth").worst(), 5);
  EXPECT_EQ(tally_of(rules, "expected-size").total(), 5696);
  EXPECT_EQ(tally_of(rules, "most-parts").total(), 5668);
}

TEST(MastermindStrategySlow, ReproducesTheKnownTotalsOfLargerGames) {
  EXPECT_EQ(tally_of({4, 7, true}, "optimal").total(), 11228);
  EXPECT_EQ(tally_of({4, 10, false}, "optimal").total(), 26274);

  const Rules rules{5, 8, true};
  const StrategyTree knuth = solve(rules, Strategy::named("knuth"), {.opening = Code{0x11223}});
  EXPECT_EQ(replay_tree(rules, knuth).total(), 183775);
  EXPECT_EQ(replay_tree(rules, knuth).worst(), 7);
}

TEST(MastermindStrategy, AnOpeningReplacesOnlyTheFirstGuess) {
  const Rules rules{4, 6, true};
  const StrategyTree tree = solve(rules, kOptimal, {.opening = Code{0x3344}});
  EXPECT_EQ(tree.guess, Code{0x3344});
  EXPECT_EQ(replay_tree(rules, tree).total(), 5702);
}

double plain_penalty(Criterion criterion, const std::map<int, plain::Secrets>& parts) {
  double penalty = 0;
  for (const auto& [hint, part] : parts) {
    const auto size = static_cast<double>(part.size());
    switch (criterion) {
      case Criterion::kLargestPart: penalty = std::max(penalty, size); break;
      case Criterion::kEntropy: penalty += size * std::log(size); break;
      case Criterion::kExpectedSize: penalty += size * size; break;
      case Criterion::kMostParts: penalty -= 1; break;
    }
  }
  return penalty;
}

Code plain_choice(const Rules& rules, Criterion criterion, const plain::Secrets& secrets) {
  Code best;
  double least = INFINITY;
  for (const auto& guesses : {secrets, rules.codes()}) {
    for (const Code guess : guesses) {
      const double penalty = plain_penalty(criterion, plain::split(rules, secrets, guess));
      if (penalty < least - 1e-9) std::tie(best, least) = std::pair(guess, penalty);
    }
  }
  return best;
}

TEST(MastermindStrategy, EachGreedyChoiceFollowsItsDefinition) {
  Random random(4);
  for (const Rules& rules :
       std::vector<Rules>{{4, 5, true}, {4, 6, false}, {6, 3, true}, {2, 10, true}}) {
    for (const Strategy& strategy : kStrategies) {
      if (!strategy.criterion) continue;
      const GreedyChooser greedy(rules, *strategy.criterion, rules.codes());
      for (const std::size_t most : {3, 8, 14, 40, 300}) {
        const plain::Secrets secrets = plain::random_position(rules, most, random);
        EXPECT_EQ(greedy.choose(secrets), plain_choice(rules, *strategy.criterion, secrets))
            << rules.describe() << ", " << strategy.name << ", " << secrets.size();
      }
    }
  }
}

TEST(MastermindStrategy, TheTreeIsTheSameForAnyNumberOfThreads) {
  for (const Strategy& strategy : kStrategies) {
    EXPECT_TRUE(solve({4, 6, true}, strategy) == solve({4, 6, true}, strategy, {.threads = 4}))
        << strategy.name;
  }
}

TEST(MastermindStrategy, ProgressRisesInStepsToOne) {
  for (const Strategy& strategy : {kOptimal, kEntropy}) {
    std::vector<double> reports;
    solve({4, 6, true}, strategy, {.on_progress = [&](double done) { reports.push_back(done); }});
    EXPECT_GT(reports.size(), 100);
    EXPECT_LT(reports[reports.size() / 2], 0.95);
    EXPECT_NEAR(reports.back(), 1, 1e-6);
  }
}

TEST(MastermindStrategy, RefusesWhatCannotFinish) {
  EXPECT_THAT([] { solve({5, 8, true}, kOptimal); },
              refuses<InputError>("too large for the optimal strategy: 32768 secrets"));
  EXPECT_THAT([] { solve({7, 7, false}, kOptimal); }, refuses<InputError>("5040 secrets"));
  EXPECT_THAT([] { solve({8, 10, true}, kEntropy); }, refuses<InputError>("100000000 codes"));
  EXPECT_THAT([] { solve({5, 4, false}, kEntropy); }, refuses<InputError>("at least 5 colours"));
  EXPECT_THAT([] { Strategy::named("knut"); }, refuses<InputError>("knuth"));
}

}  // namespace
}  // namespace gamechip::mastermind
