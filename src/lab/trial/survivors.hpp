// State that lasts from one game into the next, and changes the play there.
#pragma once

#include <span>

#include "lab/design.hpp"
#include "lab/trial/bout.hpp"

namespace gamechip::lab {

/// A bout, and how it goes from power-on.
struct PlayedBout {
  Bout bout;
  Record record;
};

/// Plays the bouts in a row on one circuit. Where one goes otherwise than from power-on, it finds
/// the fewest registers whose old values bring that about. A register that is always written before
/// it is read does no harm, and is not reported.
hdl::Problems find_survivors(const Design& design, const CircuitMaker& make,
                             std::span<const PlayedBout> bouts);

}  // namespace gamechip::lab
