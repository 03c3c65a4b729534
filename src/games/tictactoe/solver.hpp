// The exact solution of tic-tac-toe, by searching every game.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/outcome.hpp"
#include "games/tictactoe/position.hpp"

namespace gamechip::tictactoe {

/// Of any position that a game can reach, finished or not.
Outcome outcome(Position position);

/// All the moves that keep the outcome; none if the game is over.
std::vector<Move> best_moves(Position position);

/// All that can follow from one position.
struct Census {
  std::array<std::uint64_t, 2> wins{};  ///< Games, by the seat that wins them.
  std::uint64_t draws = 0;
  std::vector<Position> positions;  ///< Each once, the start and the ends included.
  std::size_t up_to_symmetry = 0;   ///< How many of them differ by more than a turn or a mirror.

  std::uint64_t games() const { return wins[0] + wins[1] + draws; }
};

Census take_census(Position start);

}  // namespace gamechip::tictactoe
