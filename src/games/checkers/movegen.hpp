// The legal moves of English draughts. Rules, engines and perft all use this one generator.
//
// Capturing is compulsory, any capture may be chosen, and it must be completed. Men move and
// capture forward, kings one square either way, and a man that is crowned ends its move. No piece
// is jumped twice, and a king may pass through or end on its starting square. The two directions
// of a circular capture count as two moves.
#pragma once

#include <array>
#include <cassert>

#include "games/checkers/position.hpp"

namespace gamechip::checkers {

class MoveList {
 public:
  /// The board has 49 steps. Jumps stay on one of four lattices, each with under 32 routes.
  static constexpr int kCapacity = 128;

  void push_back(Move move) {
    assert(size_ < kCapacity);
    moves_[size_++] = move;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](int index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return begin() + size_; }

 private:
  std::array<Move, kCapacity> moves_;
  int size_ = 0;
};

/// The moves that `Side` would have if it were to move.
template <Seat Side>
class Generator {
 public:
  constexpr explicit Generator(const Position& position)
      : own_(position.of(Side)),
        kings_(position.kings_of(Side)),
        enemy_(position.of(other(Side))),
        empty_(position.empty()) {}

  /// The pieces that can capture.
  constexpr Bitboard jumpers() const {
    return (own_ & (launches<kAhead>(enemy_, empty_) | launches<kAhead + 1>(enemy_, empty_))) |
           (kings_ & (launches<kBack>(enemy_, empty_) | launches<kBack + 1>(enemy_, empty_)));
  }

  /// The number of moves that capture nothing, whether or not a capture forbids them.
  constexpr int step_count() const {
    // Targets along one diagonal span 31 bits, so two such sets share a word and a count.
    const auto both = [this](Bitboard pieces, int diagonal) {
      const int drop = kDiagonals[diagonal] > 0 ? 4 : 0;
      return (shift(pieces, kDiagonals[diagonal]) & empty_) >> drop |
             (shift(pieces, kDiagonals[diagonal + 1]) & empty_) << (32 - drop);
    };
    return count(both(own_, kAhead)) + (kings_ != 0 ? count(both(kings_, kBack)) : 0);
  }

  /// Calls `visit` with each legal move.
  template <class Visit>
  constexpr void for_each(Visit&& visit) const {
    if (const Bitboard pieces = jumpers(); pieces != 0) {
      captures(pieces, visit);
      return;
    }
    steps<kAhead>(own_, visit);
    steps<kAhead + 1>(own_, visit);
    if (kings_ != 0) {
      steps<kBack>(kings_, visit);
      steps<kBack + 1>(kings_, visit);
    }
  }

  /// The number of legal moves, which is quicker to find than they are.
  constexpr int size() const {
    const Bitboard pieces = jumpers();
    if (pieces == 0) return step_count();
    int moves = 0;
    captures(pieces, [&moves](Move /*move*/) { ++moves; });
    return moves;
  }

 private:
  // Each starts a pair in kDiagonals.
  static constexpr int kAhead = Side == kBlack ? 0 : 2;
  static constexpr int kBack = 2 - kAhead;

  /// The squares from which a jump along the diagonal is possible.
  template <int Diagonal>
  static constexpr Bitboard launches(Bitboard enemy, Bitboard empty) {
    return shift(shift(empty, -kDiagonals[Diagonal]) & enemy, -kDiagonals[Diagonal]);
  }

  template <int Diagonal, class Visit>
  constexpr void steps(Bitboard pieces, Visit& visit) const {
    constexpr int kStep = kDiagonals[Diagonal];
    for (Bitboard set = pieces & shift(empty_, -kStep); set != 0; set &= set - 1) {
      const int from = std::countr_zero(set);
      visit(Move::between(from, from + kStep));
    }
  }

  template <class Visit>
  constexpr void captures(Bitboard pieces, Visit&& visit) const {
    for (; pieces != 0; pieces &= pieces - 1) {
      const int from = std::countr_zero(pieces);
      if ((kings_ >> from & 1) != 0) {
        finish<true>(Move::between(from, from), visit);
      } else {
        finish<false>(Move::between(from, from), visit);
      }
    }
  }

  /// Visits every way to complete a capture. A man stops on the far row for want of a jump ahead.
  template <bool King, class Visit>
  constexpr void finish(Move so_far, Visit& visit) const {
    const Bitboard enemy = enemy_ ^ so_far.captured();
    const Bitboard empty = empty_ | so_far.from_bit();
    bool jumped = false;
    const auto try_jump = [&](Bitboard launch_squares, int diagonal) {
      if ((launch_squares & so_far.to_bit()) == 0) return;
      jumped = true;
      finish<King>(so_far.then_jump(diagonal), visit);
    };
    try_jump(launches<kAhead>(enemy, empty), kAhead);
    try_jump(launches<kAhead + 1>(enemy, empty), kAhead + 1);
    if constexpr (King) {
      try_jump(launches<kBack>(enemy, empty), kBack);
      try_jump(launches<kBack + 1>(enemy, empty), kBack + 1);
    }
    if (!jumped) visit(so_far);
  }

  Bitboard own_;
  Bitboard kings_;
  Bitboard enemy_;
  Bitboard empty_;
};

/// Always in the same order. Either all of them capture or none does.
MoveList legal_moves(const Position& position);

/// Whether the side would have to capture if it were to move.
constexpr bool can_capture(const Position& position, Seat side) {
  return (side == kBlack ? Generator<kBlack>(position).jumpers()
                         : Generator<kWhite>(position).jumpers()) != 0;
}

/// Whether a piece of the side has an empty square to step to.
constexpr bool can_step(const Position& position, Seat side) {
  const Bitboard down = side == kBlack ? position.of(side) : position.kings_of(side);
  const Bitboard up = side == kWhite ? position.of(side) : position.kings_of(side);
  return ((shift(down, kDownLeft) | shift(down, kDownRight) | shift(up, kUpLeft) |
           shift(up, kUpRight)) &
          position.empty()) != 0;
}

}  // namespace gamechip::checkers
