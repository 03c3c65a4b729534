// `lookahead`: minimax over the three digits in view, on the points gained less the points lost.
//
// It needs only whole numbers, adders and shifts, and rtl/ppm/ppm_player_lookahead.sv is the same
// search as a circuit. The two must choose the same move everywhere.
#pragma once

#include "games/ppm/view.hpp"

namespace gamechip::ppm {

Move lookahead(const View& view);

}  // namespace gamechip::ppm
