// A game of Ppm, with its hidden code and its digits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "games/ppm/view.hpp"

namespace gamechip::ppm {

class Game {
 public:
  using Move = ppm::Move;
  using View = ppm::View;
  static constexpr std::string_view kName = "ppm";
  static constexpr std::size_t kMoveLimit = 1000;

  /// A game that can go on for as many moves as there are digits.
  Game(Code code, std::vector<std::uint8_t> digits);
  static Game from_setup(const Json& setup);
  /// A game whose digits never run out.
  static Game deal(Random& random);
  /// Follows the digits that it has with random ones, for ever.
  void deal_on(Random& random);

  Seat to_move() const { return now_.mover; }
  Result result() const;
  /// Throws InputError if fewer than three digits are left to be seen.
  View view() const;
  void play(Move move);

  static Move parse(std::string_view text);
  static std::string notation(Move move);
  Json setup() const;
  Json state() const;

  Code code() const { return code_; }
  /// One for each move made, then those still to come that are known.
  const std::vector<std::uint8_t>& digits() const { return digits_; }
  /// A digit that the game was not given reads as 0 here.
  const Situation& situation() const { return now_; }
  const std::vector<ScoredPlay>& plays() const { return plays_; }
  std::size_t moves_made() const { return moves_made_; }

 private:
  void bring_digits_into_view();

  Code code_;
  std::vector<std::uint8_t> digits_;
  std::optional<Random> dealer_;
  Situation now_;
  std::vector<ScoredPlay> plays_;
  std::size_t moves_made_ = 0;
};

/// The fields of a record's `setup`. Both throw InputError.
Code parse_code(std::string_view text);
std::vector<std::uint8_t> parse_digits(std::string_view text);

/// A record's `state`.
Json state_json(Displays displays, const std::array<int, 2>& points);

}  // namespace gamechip::ppm
