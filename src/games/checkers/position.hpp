// The pieces on the board, and the side to move.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "games/checkers/move.hpp"
#include "games/game.hpp"

namespace gamechip::checkers {

inline constexpr Seat kBlack = Seat::kFirst;
inline constexpr Seat kWhite = Seat::kSecond;

constexpr std::string_view colour_of(Seat side) { return side == kBlack ? "Black" : "White"; }

/// Where this side's men are crowned.
constexpr Bitboard crowning_row(Seat side) {
  return side == kBlack ? set_of(29, 30, 31, 32) : set_of(1, 2, 3, 4);
}

struct Piece {
  Seat side;
  bool king = false;

  friend constexpr bool operator==(Piece, Piece) = default;
};

struct Position {
  std::array<Bitboard, 2> pieces{};  ///< Black's and White's, kings included.
  Bitboard kings = 0;
  Seat mover = kBlack;

  static constexpr Position start() { return {{range_of(1, 12), range_of(21, 32)}}; }

  constexpr Bitboard of(Seat side) const { return pieces[index_of(side)]; }
  constexpr Bitboard men_of(Seat side) const { return of(side) & ~kings; }
  constexpr Bitboard kings_of(Seat side) const { return of(side) & kings; }
  constexpr Bitboard occupied() const { return pieces[0] | pieces[1]; }
  constexpr Bitboard empty() const { return kBoard ^ occupied(); }

  constexpr std::optional<Piece> at(Square square) const {
    if ((occupied() & bit(square)) == 0) return std::nullopt;
    return Piece{(of(kBlack) & bit(square)) != 0 ? kBlack : kWhite, (kings & bit(square)) != 0};
  }

  /// Replaces whatever stands on the square.
  constexpr void put(Square square, std::optional<Piece> piece) {
    for (Bitboard& set : pieces) set &= ~bit(square);
    kings &= ~bit(square);
    if (!piece) return;
    pieces[index_of(piece->side)] |= bit(square);
    if (piece->king) kings |= bit(square);
  }

  /// The position after a legal move, for code that knows the mover when it is compiled.
  template <Seat Mover>
  constexpr Position after(Move move) const {
    assert(mover == Mover);
    const Bitboard from = move.from_bit();
    const Bitboard to = move.to_bit();
    const Bitboard crowned = to & (crowning_row(Mover) | -(kings >> move.from_index() & 1));
    Position next{.kings = (kings & ~(from | move.captured())) | crowned, .mover = other(Mover)};
    next.pieces[index_of(Mover)] = of(Mover) ^ from ^ to;
    next.pieces[index_of(other(Mover))] = of(other(Mover)) ^ move.captured();
    return next;
  }

  constexpr Position after(Move move) const {
    return mover == kBlack ? after<kBlack>(move) : after<kWhite>(move);
  }

  /// Whether no earlier position can come again after the move: it captures, or moves a man.
  constexpr bool is_progress(Move move) const {
    return move.is_capture() || (kings & move.from_bit()) == 0;
  }

  /// Well mixed in all 64 bits, and the same on every platform.
  constexpr std::uint64_t hash() const {
    // Each word of the input takes 35 bits from one set and the rest from the kings.
    constexpr int kSpare = 64 - 35;
    return Random(pieces[0] | kings << 35, pieces[1] | (kings >> kSpare << 1 | index_of(mover))
                                                           << 35)();
  }

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

}  // namespace gamechip::checkers
