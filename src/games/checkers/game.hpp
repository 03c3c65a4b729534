// A game of English draughts: a position, how it came about, and the rules that end it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/checkers/position.hpp"
#include "games/game.hpp"

namespace gamechip::checkers {

/// Forty moves each, with no capture and no man moved, draw.
inline constexpr int kQuietPliesToDraw = 80;
inline constexpr int kOccurrencesToDraw = 3;

enum class Ending : std::uint8_t { kNone, kNoMove, kRepetition, kNoProgress };

class Game {
 public:
  using Move = checkers::Move;
  using View = Game;  ///< Nothing is hidden.
  static constexpr std::string_view kName = "checkers";

  explicit Game(const Position& start = Position::start()) : positions_{start} {}
  static Game from_setup(const Json& setup);
  static Game deal(Random& /*random*/) { return Game(); }

  /// The ways to play the first three moves without losing a man, one for each of the 174
  /// positions that they reach. Matches start from these, so that their games differ.
  static std::vector<std::vector<Move>> openings();

  Seat to_move() const { return position().mover; }
  /// A draw describes the present position only: play() goes on past it, as a record may.
  Result result() const;
  Ending ending() const;
  const Game& view() const { return *this; }
  void play(Move move);
  /// Undoes the last move, of which there must be one.
  void take_back();

  Move parse(std::string_view text) const;
  static std::string notation(Move move) { return to_string(move); }
  Json setup() const;
  Json state() const;

  const Position& position() const { return positions_.back(); }
  /// The start, and the position after each move.
  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<Move>& moves() const { return moves_; }
  /// The positions since the last capture or move of a man, ending with the present one.
  std::span<const Position> since_progress() const;

 private:
  std::vector<Position> positions_;
  std::vector<Move> moves_;
};

}  // namespace gamechip::checkers
