#pragma once

#include "games/mastermind/game.hpp"
#include "games/roster.hpp"

namespace gamechip::mastermind {

/// The C++ players of Mastermind.
Roster<Game> players();

}  // namespace gamechip::mastermind
