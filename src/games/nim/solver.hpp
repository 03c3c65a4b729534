// The exact solution of Nim under both rules, by Bouton's theorem. Each function takes time in
// proportion to the number of stacks, whatever their sizes.
#pragma once

#include <vector>

#include "games/nim/game.hpp"
#include "games/outcome.hpp"

namespace gamechip::nim {

/// The parity of each bit, over all the stacks.
std::uint64_t nim_sum(const Stacks& stacks);

/// A win or a loss, for a finished game too.
Outcome outcome(const Position& position);

/// All the moves that win, in the order of their stacks. A stack has at most one.
std::vector<Move> best_moves(const Position& position);

/// The machine's move in an unfinished game: the first that wins, or else one piece from the first
/// stack with the highest set bit.
Move best_move(const Position& position);

}  // namespace gamechip::nim
