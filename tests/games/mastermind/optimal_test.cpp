#include "games/mastermind/optimal.hpp"

#include <gtest/gtest.h>

#include <set>

#include "games/mastermind/endgame.hpp"
#include "games/mastermind/strategy.hpp"
#include "games/mastermind/survey.hpp"
#include "games/mastermind/symmetry.hpp"
#include "plain_search.hpp"

namespace gamechip::mastermind {
namespace {

TEST(MastermindOptimal, AgreesWithAPlainSearchOnSmallGames) {
  for (const Rules& rules : std::vector<Rules>{{2, 2, false},
                                               {2, 2, true},
                                               {2, 4, true},
                                               {2, 6, true},
                                               {2, 6, false},
                                               {3, 3, true},
                                               {3, 4, true},
                                               {3, 5, false},
                                               {4, 2, true},
                                               {4, 4, false},
                                               {5, 2, true},
                                               {6, 2, true}}) {
    EXPECT_EQ(replay_tree(rules, solve(rules, kOptimal)).total(),
              plain::least_total(rules, rules.codes()))
        << rules.describe();
  }
}

TEST(MastermindOptimal, AgreesWithAPlainSearchInTheMiddleOfLargerGames) {
  Random random(1);
  for (const Rules& rules :
       std::vector<Rules>{{4, 4, true}, {3, 7, true}, {5, 5, false}, {5, 3, true}}) {
    OptimalSolver solver(rules, rules.codes());
    for (int i = 0; i < 12; ++i) {
      const plain::Secrets secrets = plain::random_position(rules, 18, random);
      const int least = plain::least_total(rules, secrets);
      const auto ids = solver.table().ids_of(secrets);
      ASSERT_LE(glance(solver.table(), ids).total, least);
      ASSERT_LE(survey(solver.table(), ids).total, least);
      ASSERT_EQ(solver.total(secrets), least);
      ASSERT_EQ(solver.total_after(secrets, solver.choose(secrets)), least);
    }
  }
}

TEST(MastermindOptimalSlow, AgreesWithAPlainSearchOnLargerGames) {
  for (const Rules& rules : std::vector<Rules>{{2, 7, true}, {4, 3, true}}) {
    EXPECT_EQ(OptimalSolver(rules, rules.codes()).total(rules.codes()),
              plain::least_total(rules, rules.codes()))
        << rules.describe();
  }
}

TEST(MastermindOptimal, ACacheThatKeepsForgettingChangesNothing) {
  const Rules rules{4, 6, true};
  EXPECT_EQ(OptimalSolver(rules, rules.codes(), 100'000).total(rules.codes()), 5625);
}

TEST(MastermindSymmetry, LeavesOneOpeningOfEachKind) {
  const Rules rules{4, 6, true};
  std::vector<Code> guesses = rules.codes();
  Symmetry(rules, guesses).keep_distinct(guesses);
  EXPECT_EQ(guesses, (std::vector<Code>{{0x1111}, {0x1112}, {0x1122}, {0x1123}, {0x1234}}));
}

TEST(MastermindSymmetry, EveryDroppedGuessHasALowerTwinWithPartsOfTheSameSizes) {
  Random random(2);
  for (const Rules& rules : std::vector<Rules>{{4, 5, true}, {}, {3, 10, true}, {6, 3, true}}) {
    for (const std::size_t most : {5, 30, 100, 300}) {
      const plain::Secrets secrets = plain::random_position(rules, most, random);
      std::vector<Code> kept = rules.codes();
      Symmetry(rules, secrets).keep_distinct(kept);

      std::set<std::map<int, std::size_t>> shapes;
      for (const Code guess : rules.codes()) {
        std::map<int, std::size_t> shape;
        for (const auto& [hint, part] : plain::split(rules, secrets, guess))
          shape[hint] = part.size();
        if (std::ranges::binary_search(kept, guess)) shapes.insert(shape);
        ASSERT_TRUE(shapes.contains(shape)) << rules.describe() << ": " << rules.format(guess);
      }
    }
  }
}

TEST(MastermindEndgame, AgreesWithAPlainSearch) {
  Random random(3);
  for (const Rules& rules : std::vector<Rules>{{3, 4, true}, {4, 4, false}, {2, 6, true}}) {
    const HintTable table(rules, rules.codes());
    for (int guesses = 1; guesses <= 3; ++guesses) {
      for (const std::size_t most : {6, 20, 64}) {
        const plain::Secrets secrets = plain::random_position(rules, most, random);
        const EndgameGuess found = fewest_missed(table, table.ids_of(secrets), 0, guesses);
        EXPECT_EQ(secrets.size() - found.missed, plain::most_found(rules, secrets, guesses));
        EXPECT_EQ(missed_after(table, table.ids_of(secrets), found.guess, guesses), found.missed);
      }
    }
  }
}

}  // namespace
}  // namespace gamechip::mastermind
