// Nim: two players take one or more pieces in turn, all from one stack. Whoever takes the last
// piece wins, or in misere play loses. There may be any number of stacks, of any 64-bit size.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/game.hpp"

namespace gamechip::nim {

using Stacks = std::vector<std::uint64_t>;

struct Position {
  Stacks stacks;
  bool misere = false;

  bool operator==(const Position&) const = default;
};

struct Move {
  std::size_t stack = 0;  ///< From 0, although people count from 1.
  std::uint64_t pieces = 0;

  bool operator==(const Move&) const = default;
};

/// What a player takes in it, for a sentence.
std::string describe(Move move);

/// Reads "3,5,7". Throws InputError.
Stacks parse_stacks(std::string_view text);

class Game {
 public:
  using Move = nim::Move;
  using View = Position;

  static constexpr std::string_view kName = "nim";

  /// The machine's own game: three stacks of seven.
  Game() : Game({{7, 7, 7}}) {}
  /// With no pieces at all the game is over, as if the second player had taken the last.
  explicit Game(Position start);

  static Game from_setup(const Json& setup);
  /// Three stacks of one to seven pieces, in normal play.
  static Game deal(Random& random);

  Seat to_move() const { return to_move_; }
  Result result() const;
  const Position& view() const { return now_; }
  void play(Move move);

  static Move parse(std::string_view text);
  static std::string notation(Move move);
  Json setup() const;
  Json state() const;

 private:
  Stacks start_;
  Position now_;
  std::size_t stocked_;  // How many stacks have a piece.
  Seat to_move_ = Seat::kFirst;
};

static_assert(gamechip::Game<Game>);

}  // namespace gamechip::nim
