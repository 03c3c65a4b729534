// The board of tic-tac-toe. Its cells are numbered 1 to 9, row by row.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <vector>

namespace gamechip::tictactoe {

inline constexpr int kCells = 9;

/// A set of cells, with cell 1 in the lowest bit. In octal each digit is a row.
using Cells = unsigned;

inline constexpr Cells kAllCells = 0777;
inline constexpr std::array<Cells, 8> kLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Cells only(int cell) { return 1U << (cell - 1); }
constexpr int lowest(Cells cells) { return std::countr_zero(cells) + 1; }

constexpr bool has_line(Cells cells) {
  return std::ranges::any_of(kLines, [cells](Cells line) { return (cells & line) == line; });
}

struct Move {
  int cell = 0;

  bool operator==(const Move&) const = default;
};

/// What a player takes in it, for a sentence.
inline std::string describe(Move move) { return "cell " + std::to_string(move.cell); }

/// A move to each of the cells, in order.
inline std::vector<Move> moves_to(Cells cells) {
  std::vector<Move> moves;
  for (; cells != 0; cells &= cells - 1) moves.push_back({lowest(cells)});
  return moves;
}

/// As the player to move sees it.
struct Position {
  Cells mine = 0;
  Cells theirs = 0;

  constexpr Cells empty() const { return kAllCells & ~(mine | theirs); }
  constexpr int moves_made() const { return std::popcount(mine | theirs); }
  constexpr bool is_lost() const { return has_line(theirs); }
  constexpr bool is_over() const { return is_lost() || empty() == 0; }

  /// As the other player sees it after a move to an empty cell.
  constexpr Position after(Move move) const { return {theirs, mine | only(move.cell)}; }

  bool operator==(const Position&) const = default;
};

}  // namespace gamechip::tictactoe
