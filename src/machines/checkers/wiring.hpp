#pragma once

#include "sim/wiring.hpp"

namespace gamechip::checkers {

/// The width and height of a square on the monitor.
inline constexpr int kSquarePixels = 64;

sim::Wiring board_wiring();

}  // namespace gamechip::checkers
