#include "games/tictactoe/players.hpp"

#include "games/tictactoe/strategy.hpp"

namespace gamechip::tictactoe {
namespace {

Move any_of(Cells cells, Random& random) {
  for (int skip = random.below(std::popcount(cells)); skip > 0; --skip) cells &= cells - 1;
  return {lowest(cells)};
}

Move greedy(const Position& position, Random& random) {
  Cells cells = Threats(position).wins;
  if (cells == 0) cells = Threats({position.theirs, position.mine}).wins;
  return any_of(cells != 0 ? cells : position.empty(), random);
}

}  // namespace

Roster<Game> players() {
  Roster<Game> roster;
  roster.add({"random", "Any empty cell"}, [](const Position& position, Random& random) {
    return any_of(position.empty(), random);
  });
  roster.add({"greedy", "Wins or blocks if it can, and is random otherwise"}, greedy);
  roster.add({"best", "The machine's rules, which are perfect"},
             [](const Position& position, Random& /*random*/) { return advise(position).move; });
  return roster;
}

}  // namespace gamechip::tictactoe
