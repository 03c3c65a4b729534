// `best`: the search of search.hpp with the learned evaluation, a move past the digits in view.
#pragma once

#include <array>

#include "games/ppm/node.hpp"

namespace gamechip::ppm {

struct RatedMove {
  Move move;
  double winning_chance = 0;
};

/// Whether the opponent's recent plays are better explained by haste (see kHaste) than by care.
/// Against a hasty player it pays to set traps and to uncover the code; against any other it costs.
bool opponent_is_hasty(const View& view);

RatedMove best(const View& view);

/// All nine moves, the best first. It is several times slower than best(), which looks deeply only
/// at the moves that come close.
std::array<RatedMove, kMoves.size()> rate_moves(const View& view);

}  // namespace gamechip::ppm
