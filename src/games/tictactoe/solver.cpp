#include "games/tictactoe/solver.hpp"

#include <optional>
#include <set>

namespace gamechip::tictactoe {
namespace {

constexpr std::size_t kKeys = 1 << 2 * kCells;

std::size_t key_of(Position position) { return position.mine << kCells | position.theirs; }

using Solution = std::vector<std::optional<Outcome>>;

/// Minimax without pruning, so that it fills in every position.
Outcome search(Position position, Solution& solution) {
  std::optional<Outcome>& known = solution[key_of(position)];
  if (known) return *known;
  if (position.is_over())
    return known.emplace(position.is_lost() ? Outcome::kLoss : Outcome::kDraw);

  Outcome best = Outcome::kLoss;
  for (const Move move : moves_to(position.empty())) {
    best = std::max(best, -search(position.after(move), solution));
  }
  return known.emplace(best);
}

/// For each cell, the cell whose mark lands on it.
using Symmetry = std::array<int, kCells>;
constexpr Symmetry kQuarterTurn{7, 4, 1, 8, 5, 2, 9, 6, 3};
constexpr Symmetry kMirror{3, 2, 1, 6, 5, 4, 9, 8, 7};

Position transform(Position position, const Symmetry& symmetry) {
  Position image;
  for (int cell = 1; cell <= kCells; ++cell) {
    const Cells source = only(symmetry[cell - 1]);
    if ((position.mine & source) != 0) image.mine |= only(cell);
    if ((position.theirs & source) != 0) image.theirs |= only(cell);
  }
  return image;
}

/// The same for all positions that are images of each other.
std::size_t least_key(Position position) {
  std::size_t least = kKeys;
  for (int turns = 0; turns < 4; ++turns) {
    position = transform(position, kQuarterTurn);
    least = std::min({least, key_of(position), key_of(transform(position, kMirror))});
  }
  return least;
}

void count_games(Position position, Census& census, std::vector<bool>& seen) {
  if (!seen[key_of(position)]) census.positions.push_back(position);
  seen[key_of(position)] = true;

  if (position.is_lost()) {
    ++census.wins[(position.moves_made() - 1) % 2];
  } else if (position.is_over()) {
    ++census.draws;
  } else {
    for (const Move move : moves_to(position.empty())) {
      count_games(position.after(move), census, seen);
    }
  }
}

}  // namespace

Outcome outcome(Position position) {
  static const Solution solution = [] {
    Solution all(kKeys);
    search({}, all);
    return all;
  }();
  return solution.at(key_of(position)).value();
}

std::vector<Move> best_moves(Position position) {
  if (position.is_over()) return {};
  std::vector<Move> moves = moves_to(position.empty());
  std::erase_if(moves,
                [&](Move move) { return -outcome(position.after(move)) != outcome(position); });
  return moves;
}

Census take_census(Position start) {
  Census census;
  std::vector<bool> seen(kKeys);
  count_games(start, census, seen);

  std::set<std::size_t> classes;
  for (const Position position : census.positions) classes.insert(least_key(position));
  census.up_to_symmetry = classes.size();
  return census;
}

}  // namespace gamechip::tictactoe
