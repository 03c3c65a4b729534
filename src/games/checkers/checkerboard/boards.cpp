#include "games/checkers/checkerboard/boards.hpp"

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::checkerboard {
namespace {

constexpr int kSquaresInPlay = 32;

MoveDescription::Point point_of(Square square) { return {7 - column_of(square), row_of(square)}; }

int piece_code(const Position& position, Square square) {
  const std::optional<Piece> piece = position.at(square);
  if (!piece) return 0;
  return colour_code(piece->side) | (piece->king ? kKing : kMan);
}

}  // namespace

Board to_board(const Position& position) {
  Board board{};
  for (Square square = 1; square <= kSquaresInPlay; ++square) {
    const auto [x, y] = point_of(square);
    board[x][y] = piece_code(position, square);
  }
  return board;
}

Position to_position(const Board& board, Seat mover) {
  Position position{.mover = mover};
  for (Square square = 1; square <= kSquaresInPlay; ++square) {
    const auto [x, y] = point_of(square);
    for (const Seat side : {kBlack, kWhite})
      for (const int rank : {kMan, kKing})
        if (board[x][y] == (colour_code(side) | rank))
          position.put(square, Piece{side, rank == kKing});
  }
  return position;
}

std::optional<Move> move_between(const Position& before, const Position& after) {
  for (const Move move : legal_moves(before))
    if (before.after(move) == after) return move;
  return {};
}

MoveDescription describe(const Position& position, Move move) {
  MoveDescription description{.new_piece = piece_code(position.after(move), move.to()),
                              .old_piece = piece_code(position, move.from()),
                              .from = point_of(move.from()),
                              .to = point_of(move.to())};
  const std::vector<Square> path = move.path();
  for (std::size_t i = 0; i < path.size(); ++i) description.path.at(i) = point_of(path[i]);
  if (!move.is_capture()) return description;

  const Board board = to_board(position);
  description.jumps = static_cast<int>(path.size()) - 1;
  for (int i = 0; i < description.jumps; ++i) {
    const int x = (description.path.at(i).x + description.path.at(i + 1).x) / 2;
    const int y = (description.path.at(i).y + description.path.at(i + 1).y) / 2;
    description.captured.at(i) = {x, y};
    description.captured_pieces.at(i) = board[x][y];
  }
  return description;
}

std::string history_command(const Game& game) {
  const std::span<const Position> positions = game.since_progress();
  std::string command;
  std::string moves;
  for (std::size_t back = 0; back < positions.size(); ++back) {
    if (back > 0) moves.insert(0, " " + to_string(game.moves()[game.moves().size() - back]));
    std::string longer = "set gamehist " + to_fen(positions[positions.size() - 1 - back]) + moves;
    if (longer.size() >= kCommandBytes) break;
    command = std::move(longer);
  }
  return command;
}

Game read_history(std::string_view text) {
  const std::vector<std::string_view> words = split(trim(text), ' ');
  Game game(parse_fen(words.front()));
  for (const std::string_view word : std::span(words).subspan(1))
    if (!word.empty()) game.play(game.parse(word));
  return game;
}

}  // namespace gamechip::checkers::checkerboard
