#pragma once

#include "games/ppm/game.hpp"
#include "games/roster.hpp"

namespace gamechip::ppm {

/// The C++ players of Ppm.
Roster<Game> players();

}  // namespace gamechip::ppm
