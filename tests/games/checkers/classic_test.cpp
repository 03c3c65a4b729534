#include "games/checkers/classic.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "games/checkers/random_games.hpp"

namespace gamechip::checkers {
namespace {

Score minimax(const Position& position, int ply) {
  const MoveList moves = legal_moves(position);
  Score best = loss_in(ply);
  if (!moves.empty() && ply >= 6 && !moves[0].is_capture()) {
    const auto points = [&](Seat side) {
      return count(position.men_of(side)) + 2 * count(position.kings_of(side));
    };
    return kMan * (points(position.mover) - points(other(position.mover)));
  }
  for (const Move move : moves) best = std::max(best, -minimax(position.after(move), ply + 1));
  return best;
}

TEST(CheckersClassic, IsMinimaxToSixPliesAndThenCaptures) {
  for (const Game& game : random_games(25)) {
    const SearchResult found = classic_search(game.position());
    EXPECT_EQ(found.score, minimax(game.position(), 0));
    EXPECT_EQ(found.score, -minimax(game.position().after(found.line.front()), 1));
  }
}

}  // namespace
}  // namespace gamechip::checkers
