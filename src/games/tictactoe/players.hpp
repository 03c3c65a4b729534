// The C++ players of tic-tac-toe.
#pragma once

#include "games/roster.hpp"
#include "games/tictactoe/game.hpp"

namespace gamechip::tictactoe {

Roster<Game> players();

}  // namespace gamechip::tictactoe
