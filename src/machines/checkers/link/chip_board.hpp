// The board as the chip has it: the person's pieces and the computer's, with the person below.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/checkers/position.hpp"

namespace gamechip::checkers {

/// As piece_e in checkers_pkg.sv.
enum class ChipPiece : std::uint8_t {
  kEmpty,
  kPersonMan,
  kPersonKing,
  kComputerMan,
  kComputerKing
};

/// The playable squares, row by row from the top left.
using ChipBoard = std::array<ChipPiece, kSquares>;

/// Any of the 64 squares, from the top left of the monitor.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

Cell cell_of(Square square, Seat person);
/// Nothing for a light square, or a place off the board.
std::optional<Square> square_in(Cell cell, Seat person);

ChipBoard to_chip(const Position& position, Seat person);
Position from_chip(const ChipBoard& board, Seat person, Seat mover);

}  // namespace gamechip::checkers
