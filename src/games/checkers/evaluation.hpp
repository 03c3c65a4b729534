// The judgement of a position without search.
#pragma once

#include "games/checkers/position.hpp"
#include "games/checkers/score.hpp"

namespace gamechip::checkers {

/// For the side to move, which should have no capture. Never decisive, and the same when the
/// board is turned and the colours are swapped.
Score evaluate(const Position& position);

}  // namespace gamechip::checkers
