#include "machines/checkers/link/chip_board.hpp"

namespace gamechip::checkers {
namespace {

/// The rules have Black at the top, so a person who plays Black turns the board round. Doing that
/// twice changes nothing.
Square as_seen_by(Seat person, Square square) {
  return person == kBlack ? kSquares + 1 - square : square;
}

}  // namespace

Cell cell_of(Square square, Seat person) {
  const Square seen = as_seen_by(person, square);
  return {column_of(seen), row_of(seen)};
}

std::optional<Square> square_in(Cell cell, Seat person) {
  const std::optional<Square> seen = square_at(cell.y, cell.x);
  return seen ? std::optional(as_seen_by(person, *seen)) : std::nullopt;
}

ChipBoard to_chip(const Position& position, Seat person) {
  using enum ChipPiece;
  ChipBoard board{};
  for (Square square = 1; square <= kSquares; ++square) {
    const std::optional<Piece> piece = position.at(square);
    if (!piece) continue;
    const ChipPiece king = piece->side == person ? kPersonKing : kComputerKing;
    const ChipPiece man = piece->side == person ? kPersonMan : kComputerMan;
    board[as_seen_by(person, square) - 1] = piece->king ? king : man;
  }
  return board;
}

Position from_chip(const ChipBoard& board, Seat person, Seat mover) {
  using enum ChipPiece;
  Position position{.mover = mover};
  for (Square square = 1; square <= kSquares; ++square) {
    const ChipPiece piece = board[as_seen_by(person, square) - 1];
    if (piece == kEmpty) continue;
    position.put(square, Piece{piece <= kPersonKing ? person : other(person),
                               piece == kPersonKing || piece == kComputerKing});
  }
  return position;
}

}  // namespace gamechip::checkers
