#include "games/nim/solver.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace gamechip::nim {
namespace {

bool is_large(std::uint64_t stack) { return stack > 1; }

}  // namespace

std::uint64_t nim_sum(const Stacks& stacks) {
  return std::accumulate(stacks.begin(), stacks.end(), std::uint64_t{0}, std::bit_xor{});
}

Outcome outcome(const Position& position) {
  const bool reversed = position.misere && std::ranges::none_of(position.stacks, is_large);
  return (nim_sum(position.stacks) != 0) != reversed ? Outcome::kWin : Outcome::kLoss;
}

std::vector<Move> best_moves(const Position& position) {
  const std::uint64_t sum = nim_sum(position.stacks);
  const auto large = std::ranges::count_if(position.stacks, is_large);
  std::vector<Move> moves;
  for (std::size_t index = 0; index < position.stacks.size(); ++index) {
    // Given the other stacks, exactly one size of this one is lost for the player to move.
    const std::uint64_t stack = position.stacks[index];
    const bool reversed = position.misere && large == (is_large(stack) ? 1 : 0);
    const std::uint64_t target = sum ^ stack ^ (reversed ? 1 : 0);
    if (target < stack) moves.push_back({index, stack - target});
  }
  return moves;
}

Move best_move(const Position& position) {
  if (const std::vector<Move> winning = best_moves(position); !winning.empty()) return winning[0];
  const auto tallest = std::ranges::max_element(position.stacks, {}, std::bit_floor<std::uint64_t>);
  return {static_cast<std::size_t>(tallest - position.stacks.begin()), 1};
}

}  // namespace gamechip::nim
