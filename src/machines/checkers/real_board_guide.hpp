// What the guide says when the person plays on a board of real pieces.
#pragma once

#include "machines/checkers/real_board.hpp"
#include "machines/guide.hpp"

namespace gamechip::checkers {

/// Changes the usual guide of the person's turn.
void advise_on_real_board(Guide& guide, const RealBoard& board, const Host& host);

}  // namespace gamechip::checkers
