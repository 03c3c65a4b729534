// Gives a place to the parts that are not on a board's own drawing.
#pragma once

#include "sim/wiring.hpp"

namespace gamechip::project {

/// Puts each part that has no place in rows below the others, and enlarges the board to hold them.
/// If an earlier part has taken any of a part's names, they all get a number, as `LED3_2` has.
void place_loose_parts(sim::Wiring& wiring);

}  // namespace gamechip::project
