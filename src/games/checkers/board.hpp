// The 32 playable squares, and sets of them.
//
// Squares have their usual numbers, here with Black at the top. A set gives a bit to each, and
// leaves one out after every eight. Each diagonal step is then a shift by 4 or 5, and a step over
// the edge lands on a bit that is no square.
//
//         squares                    bits
//      1   2   3   4             0   1   2   3
//    5   6   7   8             4   5   6   7  (8)
//      9  10  11  12             9  10  11  12
//   13  14  15  16            13  14  15  16 (17)
//     17  18  19  20            18  19  20  21
//   21  22  23  24            22  23  24  25 (26)
//     25  26  27  28            27  28  29  30
//   29  30  31  32            31  32  33  34
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>

// Marks a function whose time goes into counting and finding bits. It takes in all that it calls,
// and is compiled a second time for processors with instructions for that; the loader picks one.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12 && \
    !defined(__SANITIZE_THREAD__)
#define GAMECHIP_BITBOARD_KERNEL [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define GAMECHIP_BITBOARD_KERNEL [[gnu::flatten]]
#endif

namespace gamechip::checkers {

/// From 1 to kSquares.
using Square = int;
using Bitboard = std::uint64_t;

inline constexpr int kSquares = 32;
inline constexpr int kRows = 8;

/// Rows and columns count from 0 at the top left of the diagram above.
constexpr int row_of(Square square) { return (square - 1) / 4; }
constexpr int column_of(Square square) { return (square - 1) % 4 * 2 + 1 - row_of(square) % 2; }

/// Nothing for a light square or a place off the board.
constexpr std::optional<Square> square_at(int row, int column) {
  if (row < 0 || row >= kRows || column < 0 || column >= kRows || (row + column) % 2 == 0) {
    return std::nullopt;
  }
  return row * 4 + column / 2 + 1;
}

constexpr int bit_index(Square square) { return square - 1 + (square - 1) / 8; }
constexpr Square square_of_index(int index) { return index + 1 - index / 9; }

constexpr Bitboard bit(Square square) {
  assert(square >= 1 && square <= kSquares);
  return Bitboard{1} << bit_index(square);
}

template <class... Squares>
constexpr Bitboard set_of(Squares... squares) {
  return (bit(squares) | ...);
}

/// The squares from `first` to `last`, both included.
constexpr Bitboard range_of(Square first, Square last) {
  Bitboard set = 0;
  for (Square square = first; square <= last; ++square) set |= bit(square);
  return set;
}

inline constexpr Bitboard kBoard = range_of(1, kSquares);

/// The lowest square of a set that is not empty.
constexpr Square first_square(Bitboard set) { return square_of_index(std::countr_zero(set)); }

/// The size of a set. Compilers turn this into one instruction where they may use it; where they
/// may not, std::popcount is a library call that takes twice as long.
constexpr int count(Bitboard set) {
  set -= set >> 1 & 0x5555555555555555;
  set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
  set = (set + (set >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<int>(set * 0x0101010101010101 >> 56);
}

/// The diagonals, as changes of the bit index. Black's men move down, and White's up.
inline constexpr int kDownLeft = 4;
inline constexpr int kDownRight = 5;
inline constexpr int kUpRight = -4;
inline constexpr int kUpLeft = -5;
// The type is spelled out because GCC 12 does not fold the elements of a deduced one.
inline constexpr std::array<int, 4> kDiagonals{kDownLeft, kDownRight, kUpRight, kUpLeft};

/// Every square of the set, one step along a diagonal. The result may hold bits outside kBoard.
constexpr Bitboard shift(Bitboard set, int diagonal) {
  return diagonal > 0 ? set << diagonal : set >> -diagonal;
}

/// Every square that touches one of the set.
constexpr Bitboard neighbours(Bitboard set) {
  return (shift(set, kDownLeft) | shift(set, kDownRight) | shift(set, kUpRight) |
          shift(set, kUpLeft)) &
         kBoard;
}

}  // namespace gamechip::checkers
