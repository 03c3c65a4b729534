// The commands that only checkers has.
#pragma once

#include "arena/any_game.hpp"
#include "games/checkers/game.hpp"
#include "games/roster.hpp"
#include "support/console/command.hpp"

namespace gamechip::checkers {

Command perft_command();
Command bench_command();

/// Those two, and all the other commands that only checkers has.
std::vector<Command> all_commands(const AnyGame& game, const Roster<Game>& roster);

}  // namespace gamechip::checkers
