#include "games/nim/players.hpp"

#include <algorithm>

#include "games/nim/solver.hpp"

namespace gamechip::nim {
namespace {

Move random_move(const Position& position, Random& random) {
  std::vector<std::size_t> stocked;
  for (std::size_t stack = 0; stack < position.stacks.size(); ++stack) {
    if (position.stacks[stack] > 0) stocked.push_back(stack);
  }
  const std::size_t stack = stocked[random.below(stocked.size())];
  return {stack, 1 + random.below(position.stacks[stack])};
}

Move whole_largest_stack(const Position& position, Random& /*random*/) {
  const auto largest = std::ranges::max_element(position.stacks);
  return {static_cast<std::size_t>(largest - position.stacks.begin()), *largest};
}

}  // namespace

Roster<Game> players() {
  Roster<Game> roster;
  roster.add({"random", "Any number of pieces from any stack"}, random_move);
  roster.add({"greedy", "The whole of the largest stack"}, whole_largest_stack);
  roster.add({"best", "The parity rule, which is perfect"},
             [](const Position& position, Random& /*random*/) { return best_move(position); });
  return roster;
}

}  // namespace gamechip::nim
