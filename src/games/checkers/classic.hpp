// The engine of the machine's original design.
#pragma once

#include "games/checkers/position.hpp"
#include "games/checkers/score.hpp"

namespace gamechip::checkers {

inline constexpr int kClassicDepth = 6;

/// Alpha-beta to six plies, then through all captures; a man counts one and a king two. It knows
/// nothing of draws, and makes the first of its best moves. The position must have a move.
SearchResult classic_search(const Position& position, int depth = kClassicDepth);

}  // namespace gamechip::checkers
