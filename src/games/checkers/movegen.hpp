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
    return (own_ & jumps<kAhead>(enemy_, empty_).either()) |
           (kings_ & jumps<kBack>(enemy_, empty_).either());
  }

  /// Calls `visit` with each legal move.
  template <class Visit>
  constexpr void for_each(Visit&& visit) const {
    if (const Bitboard pieces = jumpers(); pieces != 0) {
      visit_captures(pieces, visit);
      return;
    }
    visit_steps<kAhead>(own_, visit);
    visit_steps<kBack>(kings_, visit);
  }

  /// The number of legal moves. Whether a position has a capture is too irregular for a processor
  /// to predict, so this seldom branches: unless it forks, a man's capture is one first jump.
  constexpr int size() const {
    const Starts<kAhead> ahead = jumps<kAhead>(enemy_, empty_);
    const Bitboard landed = ahead.landings(own_);
    const Bitboard forks = ahead.first & ahead.second & (landed | ahead.landings(landed));
    if ((forks | kings_) != 0) [[unlikely]] {
      return Generator(*this).size_by_visiting();  // A copy, so that this one stays in registers.
    }
    const Bitboard unless_capturing = static_cast<Bitboard>(landed != 0) - 1;
    return count(ahead.packed(own_) | (steps<kAhead>().packed(own_) & unless_capturing));
  }

 private:
  // Each starts a pair in kDiagonals.
  static constexpr int kAhead = Side == kBlack ? 0 : 2;
  static constexpr int kBack = 2 - kAhead;

  /// The squares from which a move is possible along each of a pair of diagonals.
  template <int Pair>
  struct Starts {
    /// A move up cannot start on the first row, nor one down on the last, so each set fits in half
    /// a word. One count or one loop then serves both.
    static constexpr int kLowestIndex = kDiagonals[Pair] > 0 ? 0 : 4;

    Bitboard first;
    Bitboard second;

    constexpr Bitboard either() const { return first | second; }
    constexpr std::uint64_t packed(Bitboard pieces) const {
      return (pieces & first) >> kLowestIndex | (pieces & second) << (32 - kLowestIndex);
    }
    /// A bit for each of kDiagonals that is open from one square.
    constexpr unsigned diagonals_at(int index) const {
      return static_cast<unsigned>((first >> index & 1) | (second >> index & 1) << 1) << Pair;
    }
    /// Where the pieces come down if these are jumps.
    constexpr Bitboard landings(Bitboard pieces) const {
      return shift(pieces & first, 2 * kDiagonals[Pair]) |
             shift(pieces & second, 2 * kDiagonals[Pair + 1]);
    }
  };

  template <int Pair>
  constexpr Starts<Pair> steps() const {
    return {shift(empty_, -kDiagonals[Pair]), shift(empty_, -kDiagonals[Pair + 1])};
  }

  template <int Pair>
  static constexpr Starts<Pair> jumps(Bitboard enemy, Bitboard empty) {
    const auto along = [&](int step) { return shift(shift(empty, -step) & enemy, -step); };
    return {along(kDiagonals[Pair]), along(kDiagonals[Pair + 1])};
  }

  [[gnu::noinline]] constexpr int size_by_visiting() const {
    const Bitboard pieces = jumpers();
    if (pieces == 0) {
      return count(steps<kAhead>().packed(own_)) + count(steps<kBack>().packed(kings_));
    }
    int moves = 0;
    visit_captures(pieces, [&moves](Move /*move*/) { ++moves; });
    return moves;
  }

  template <int Pair, class Visit>
  constexpr void visit_steps(Bitboard pieces, Visit& visit) const {
    constexpr int kTurn = kDiagonals[Pair + 1] - kDiagonals[Pair];
    for (std::uint64_t set = steps<Pair>().packed(pieces); set != 0; set &= set - 1) {
      const int place = std::countr_zero(set);
      const int from = (place & 31) + Starts<Pair>::kLowestIndex;
      visit(Move::between(from, from + kDiagonals[Pair] + (place >> 5) * kTurn));
    }
  }

  template <class Visit>
  constexpr void visit_captures(Bitboard pieces, Visit&& visit) const {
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
    for (;;) {
      const Bitboard enemy = King ? enemy_ ^ so_far.captured() : enemy_;
      const Bitboard empty = King ? empty_ | so_far.from_bit() : empty_;
      unsigned ways = jumps<kAhead>(enemy, empty).diagonals_at(so_far.to_index());
      if (King) ways |= jumps<kBack>(enemy, empty).diagonals_at(so_far.to_index());
      if (ways == 0) break;
      for (; (ways & (ways - 1)) != 0; ways &= ways - 1) {
        finish<King>(so_far.then_jump(std::countr_zero(ways)), visit);
      }
      so_far = so_far.then_jump(std::countr_zero(ways));
    }
    visit(so_far);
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
