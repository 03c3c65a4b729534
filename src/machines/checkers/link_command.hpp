#pragma once

#include "games/checkers/game.hpp"
#include "games/roster.hpp"
#include "support/console/command.hpp"

namespace gamechip {
class AnyGame;
}

namespace gamechip::checkers {

/// `link`, the host of a real board. Both arguments must outlive the command.
Command link_command(const AnyGame& game, const Roster<Game>& roster);

}  // namespace gamechip::checkers
