#include "games/tictactoe/game.hpp"

#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::tictactoe {
namespace {

constexpr std::string_view kNotACell = "a move is the number of a cell, 1 to 9, row by row";

}  // namespace

Game Game::from_setup(const Json& setup) {
  if (!setup.empty()) throw InputError("tictactoe has none; it always starts from an empty board");
  return {};
}

Result Game::result() const {
  if (now_.is_lost()) return win_for(other(to_move()));
  return now_.is_over() ? Result::kDraw : Result::kUnfinished;
}

void Game::play(Move move) {
  if (move.cell < 1 || move.cell > kCells) throw IllegalMove("{}", kNotACell);
  if (now_.is_lost()) throw IllegalMove("the game is over: a player has three in a line");
  if (now_.is_over()) throw IllegalMove("the game is over: the board is full");
  if ((now_.empty() & only(move.cell)) == 0) throw IllegalMove("cell {} is taken", move.cell);
  now_ = now_.after(move);
}

Move Game::parse(std::string_view text) {
  const std::uint64_t cell = parse_unsigned(trim(text)).value_or(0);
  if (cell < 1 || cell > kCells) throw IllegalMove("{}", kNotACell);
  return {static_cast<int>(cell)};
}

Json Game::setup() { return nullptr; }

Json Game::state() const {
  return to_move() == Seat::kFirst ? state_json(now_.mine, now_.theirs)
                                   : state_json(now_.theirs, now_.mine);
}

Json state_json(Cells first, Cells second) {
  std::string cells(kCells, '.');
  for (const Move move : moves_to(first)) cells[move.cell - 1] = '1';
  for (const Move move : moves_to(second)) cells[move.cell - 1] = '2';
  return {{"cells", cells}};
}

}  // namespace gamechip::tictactoe
