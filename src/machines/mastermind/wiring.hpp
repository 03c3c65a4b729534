#pragma once

#include "sim/wiring.hpp"

namespace gamechip::mastermind {

/// The parts of a Nexys 4 DDR that the report used, and its 16x2 LCD.
sim::Wiring board_wiring();

}  // namespace gamechip::mastermind
