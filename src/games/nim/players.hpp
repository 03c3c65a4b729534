// The C++ players of Nim.
#pragma once

#include "games/nim/game.hpp"
#include "games/roster.hpp"

namespace gamechip::nim {

Roster<Game> players();

}  // namespace gamechip::nim
