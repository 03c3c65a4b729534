#include "games/nim/solver.hpp"

#include <gmock/gmock.h>

#include <map>

namespace gamechip::nim {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Compares the theorem with a search that knows only the rules, from the smallest positions up.
TEST(NimSolver, AgreesWithASearchOfFourStacksUnderBothRules) {
  for (const bool misere : {false, true}) {
    std::map<Stacks, bool> wins;
    for (std::uint64_t digits = 0; digits < 010000; ++digits) {
      const Stacks stacks{digits & 7, digits >> 3 & 7, digits >> 6 & 7, digits >> 9};
      std::vector<Move> winning;
      for (std::size_t stack = 0; stack < stacks.size(); ++stack) {
        for (Stacks next = stacks; next[stack]-- > 0;) {
          if (!wins.at(next)) winning.push_back({stack, stacks[stack] - next[stack]});
        }
      }
      wins[stacks] = digits == 0 ? misere : !winning.empty();
      ASSERT_EQ(best_moves({stacks, misere}), winning) << std::oct << digits;
      ASSERT_EQ(outcome({stacks, misere}) == Outcome::kWin, wins[stacks]) << std::oct << digits;
    }
  }
}

TEST(NimSolver, MisereReversesTheRuleForSinglePieces) {
  EXPECT_THAT(best_moves({{1, 1, 1}, true}), IsEmpty());
  EXPECT_THAT(best_moves({{1, 0, 1}, true}), ElementsAre(Move{0, 1}, Move{2, 1}));
  EXPECT_THAT(best_moves({{1, 5, 1}, true}), ElementsAre(Move{1, 4}));
  EXPECT_THAT(best_moves({{1, 5, 1}, false}), ElementsAre(Move{1, 5}));
}

TEST(NimSolver, TakesHugeStacks) {
  constexpr std::uint64_t kMost = ~std::uint64_t{0};
  EXPECT_THAT(best_moves({{1, kMost}}), ElementsAre(Move{1, kMost - 1}));
  EXPECT_EQ(best_move({{1, kMost - 1, kMost}}), (Move{1, 1}));
}

TEST(NimSolver, FromALostPositionTakesOnePieceFromAStackWithTheHighestBit) {
  EXPECT_EQ(best_move({{1, 4, 5}}), (Move{1, 1}));
  EXPECT_EQ(best_move({{0, 0, 1}, true}), (Move{2, 1}));
}

}  // namespace
}  // namespace gamechip::nim
