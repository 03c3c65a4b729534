#pragma once

#include "sim/wiring.hpp"

namespace gamechip::ppm {

/// The course's board: four digits, eight LEDs, eight switches and four buttons.
sim::Wiring board_wiring();

}  // namespace gamechip::ppm
