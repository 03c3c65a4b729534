#include "games/tictactoe/solver.hpp"

#include <gmock/gmock.h>

#include "games/tictactoe/players.hpp"
#include "games/tictactoe/strategy.hpp"

namespace gamechip::tictactoe {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(TicTacToeSolver, ReproducesTheKnownCounts) {
  const Census census = take_census({});
  EXPECT_EQ(census.games(), 255'168);
  EXPECT_THAT(census.wins, ElementsAre(131'184, 77'904));
  EXPECT_EQ(census.draws, 46'080);
  EXPECT_EQ(census.positions.size(), 5'478);
  EXPECT_EQ(census.up_to_symmetry, 765);
}

TEST(TicTacToeSolver, KnowsTheOpenings) {
  EXPECT_EQ(outcome({}), Outcome::kDraw);
  EXPECT_EQ(best_moves({}).size(), kCells);
  EXPECT_THAT(best_moves(Position{}.after({1})), ElementsAre(Move{5}));
  EXPECT_EQ(outcome(Position{}.after({5}).after({2})), Outcome::kWin);
}

TEST(TicTacToeStrategy, KeepsTheOutcomeOfEveryPosition) {
  for (const Position position : take_census({}).positions) {
    if (position.is_over()) continue;
    ASSERT_THAT(best_moves(position), Contains(advise(position).move))
        << std::oct << position.mine << ' ' << position.theirs;
  }
}

/// The cells that complete a line for the player to move, found by trying each.
Cells completing(Position position) {
  Cells cells = 0;
  for (const Move move : moves_to(position.empty())) {
    if (position.after(move).is_lost()) cells |= only(move.cell);
  }
  return cells;
}

TEST(TicTacToeStrategy, OpensInTheCentreElseWinsElseBlocksElseMakesADoubleThreat) {
  EXPECT_EQ(advise({}).move, Move{5});
  for (const Position position : take_census({}).positions) {
    if (position.is_over()) continue;
    Cells doubles = 0;
    for (const Move move : moves_to(position.empty())) {
      const Cells next = completing({position.mine | only(move.cell), position.theirs});
      if (std::popcount(next) > 1) doubles |= only(move.cell);
    }
    Cells due = completing(position);
    if (due == 0) due = completing({position.theirs, position.mine});
    if (due == 0) due = doubles;
    if (due == 0) continue;
    ASSERT_EQ(advise(position).move.cell, lowest(due));
  }
}

TEST(TicTacToePlayers, GreedyWinsBeforeItBlocks) {
  const auto greedy = players().make(PlayerSpec("greedy"));
  EXPECT_EQ(greedy->choose({only(4) | only(5), only(1) | only(2)}), Move{6});
  EXPECT_EQ(greedy->choose({only(5), only(1) | only(2)}), Move{3});
}

}  // namespace
}  // namespace gamechip::tictactoe
