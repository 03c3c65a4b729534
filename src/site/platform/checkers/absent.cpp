// On the site, checkers has no engines of other programs and no commands.

#include "games/checkers/checkerboard/player.hpp"
#include "machines/checkers/commands.hpp"

namespace gamechip::checkers {

Roster<Game> checkerboard::with_engine_libraries(Roster<Game> roster) { return roster; }

std::vector<Command> all_commands(const AnyGame& /*game*/, const Roster<Game>& /*roster*/) {
  return {};
}

}  // namespace gamechip::checkers
