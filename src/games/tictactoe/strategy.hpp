// The machine's strategy: a list of rules, with no search and no table of positions.
// rtl/tictactoe/players/tictactoe_best.sv is the same list as a circuit.
#pragma once

#include <string_view>

#include "games/tictactoe/position.hpp"

namespace gamechip::tictactoe {

/// The empty cells that would do something for the player to move.
struct Threats {
  explicit Threats(Position position);

  Cells wins = 0;     ///< They complete a line.
  Cells threats = 0;  ///< They make two in a line whose third cell is empty.
  Cells doubles = 0;  ///< They do that in two lines at once.
};

struct Advice {
  Move move;
  std::string_view reason;  ///< The rule that chose it, to follow the word "it".
};

/// The lowest cell of the first rule that offers any. In every unfinished position it keeps a win
/// that is there, and a draw otherwise.
Advice advise(Position position);

}  // namespace gamechip::tictactoe
