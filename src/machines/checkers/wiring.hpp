#pragma once

#include "sim/wiring.hpp"

namespace gamechip::checkers {

/// The width and height of a square on the monitor.
inline constexpr int kSquarePixels = 64;

/// With a camera, it has a switch for the projector.
sim::Wiring board_wiring(bool with_camera = false);

}  // namespace gamechip::checkers
