// Gives a place to the parts that are not on a board's own drawing.
#pragma once

#include "sim/wiring.hpp"

namespace gamechip::project {

/// Puts each part that has no place in rows below the others, and enlarges the board to hold them.
/// Where such a part or one of its elements has a name that an earlier one has, it gets a number
/// after it.
void place_loose_parts(sim::Wiring& wiring);

}  // namespace gamechip::project
