// Which moves a search should try first.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {

/// How well each move has done elsewhere in the tree, by its two squares.
class History {
 public:
  static constexpr int kLimit = 1 << 14;

  int of(Seat side, Move move) const { return merits_[index(side, move)]; }

  /// Older results fade, so that a merit stays within kLimit either way.
  void reward(Seat side, Move move, int bonus) {
    int& merit = merits_[index(side, move)];
    merit += bonus - merit * std::abs(bonus) / kLimit;
  }

 private:
  static constexpr int kIndexes = bit_index(kSquares) + 1;
  static constexpr int index(Seat side, Move move) {
    return (index_of(side) * kIndexes + move.from_index()) * kIndexes + move.to_index();
  }

  std::array<int, 2 * kIndexes * kIndexes> merits_{};
};

/// Hands out the places in a list of moves, most promising first. It sorts as it goes, since most
/// searches end after one move.
class MovePicker {
 public:
  /// `favourite` is the place of a move that was best before; it need not be in the list.
  MovePicker(const Position& position, const MoveList& moves, int favourite, Move killer,
             const History& history)
      : size_(moves.size()) {
    for (int i = 0; i < size_; ++i) {
      const Move move = moves[i];
      int merit = history.of(position.mover, move);
      if (move.is_capture()) {
        merit += History::kLimit *
                 (4 * count(move.captured()) + 2 * count(move.captured() & position.kings));
      }
      if (move == killer) merit += History::kLimit;
      if (i == favourite) merit = 64 * History::kLimit;
      ranked_[i] = merit * MoveList::kCapacity + i;
    }
  }

  /// Call it with 0, 1, 2 and so on. Asking again for an earlier rank gives the same answer.
  int pick(int rank) {
    std::swap(ranked_[rank], *std::max_element(ranked_.begin() + rank, ranked_.begin() + size_));
    return ranked_[rank] & (MoveList::kCapacity - 1);
  }

 private:
  static_assert(std::has_single_bit(unsigned{MoveList::kCapacity}));

  std::array<int, MoveList::kCapacity> ranked_;  // The merit, with the place in the lowest bits.
  int size_;
};

}  // namespace gamechip::checkers
