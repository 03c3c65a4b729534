// Another program's engine as a player: `cb:PATH`. docs/checkers/engines.md has its options.
#pragma once

#include "games/checkers/game.hpp"
#include "games/roster.hpp"

namespace gamechip::checkers::checkerboard {

/// The roster, with the players whose names begin with "cb:". One that crashes, hangs or moves
/// illegally forfeits that game, and is started afresh for the next.
Roster<Game> with_engine_libraries(Roster<Game> roster);

}  // namespace gamechip::checkers::checkerboard
