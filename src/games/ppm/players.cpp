#include "games/ppm/players.hpp"

#include "games/ppm/strategies.hpp"

namespace gamechip::ppm {

Roster<Game> players() {
  Roster<Game> roster;
  roster.add({"random", "Any of the eight plays"},
             [](const View& /*view*/, Random& random) { return random_play(random); });
  roster.add({"round-robin", "Each display in turn"},
             [](const View& view, Random& /*random*/) { return round_robin(view); });
  roster.add({"first-adjacent", "The first adjacency from the left"},
             [](const View& view, Random& /*random*/) { return first_adjacent(view.now); });
  roster.add({"greedy", "The largest regular reward"},
             [](const View& view, Random& /*random*/) { return greedy(view.now); });
  roster.add({"course", "The course's machine player"},
             [](const View& view, Random& /*random*/) { return course(view); });
  return roster;
}

}  // namespace gamechip::ppm
