// Tic-tac-toe: two players mark empty cells of a 3x3 board in turn. The first with three in a row,
// a column or a diagonal wins, even on the ninth move; a full board without that is a draw.
#pragma once

#include "games/game.hpp"
#include "games/tictactoe/position.hpp"

namespace gamechip::tictactoe {

class Game {
 public:
  using Move = tictactoe::Move;
  using View = Position;

  static constexpr std::string_view kName = "tictactoe";

  static Game from_setup(const Json& setup);
  static Game deal(Random& /*random*/) { return {}; }

  Seat to_move() const { return now_.moves_made() % 2 == 0 ? Seat::kFirst : Seat::kSecond; }
  Result result() const;
  const Position& view() const { return now_; }
  void play(Move move);

  static Move parse(std::string_view text);
  static std::string notation(Move move) { return std::to_string(move.cell); }
  static Json setup();
  Json state() const;

 private:
  Position now_;
};

static_assert(gamechip::Game<Game>);

/// The `state` of a board, from the cells of whoever moved first and second.
Json state_json(Cells first, Cells second);

}  // namespace gamechip::tictactoe
