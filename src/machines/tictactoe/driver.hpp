// Turns a move into presses on a tic-tac-toe board, and reads the game from its devices.
#pragma once

#include "games/game.hpp"
#include "games/tictactoe/position.hpp"
#include "sim/board.hpp"
#include "sim/script.hpp"

namespace gamechip::tictactoe::driver {

/// The name of the key with this cap: a digit, '*' or '#'.
std::string key_name(char cap);
/// Presses the keys with these caps, one after another.
sim::Script type(std::string_view caps);
sim::Script make_move(Move move);

struct Marks {
  Cells noughts = 0;
  Cells crosses = 0;

  bool operator==(const Marks&) const = default;
};

/// The marks that the matrix shows just now. A cell that blinks may be missing.
Marks glance(const sim::Board& board);

struct Observation {
  Cells first = 0;  ///< The marks of whoever moved first.
  Cells second = 0;
  Result result = Result::kUnfinished;
};

/// Watches the matrix through one blink, and reads the LEDs and the LCD.
Observation observe(sim::Board& board);

}  // namespace gamechip::tictactoe::driver
