// The Nim board: which pin goes where.
#pragma once

#include "sim/wiring.hpp"

namespace gamechip::nim {

sim::Wiring board_wiring();

}  // namespace gamechip::nim
