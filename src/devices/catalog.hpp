// Builds a board's devices from its wiring.
#pragma once

#include "devices/device_pins.hpp"
#include "sim/board.hpp"
#include "sim/wiring.hpp"

namespace gamechip::devices {

/// Throws InputError for an unknown kind of part, or one that is wired wrongly.
void mount_all(sim::Board& board, const sim::Wiring& wiring);

}  // namespace gamechip::devices
