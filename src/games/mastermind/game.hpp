// A game of Mastermind. Only the breaker moves: it is `first`, and the maker wins as `second` when
// the guesses run out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "games/mastermind/clues.hpp"

namespace gamechip::mastermind {

/// As many as the machine's RAM has rows.
inline constexpr int kUsualGuesses = 8;
inline constexpr int kMaxGuesses = 99;

struct View {
  Rules rules;
  int guesses = kUsualGuesses;  ///< How many the breaker has in all.
  std::vector<Clue> clues;

  int guesses_left() const { return guesses - static_cast<int>(clues.size()); }
};

class Game {
 public:
  using Move = Code;
  using View = mastermind::View;
  static constexpr std::string_view kName = "mastermind";
  static constexpr bool kSolo = true;

  /// `secret` obeys the rules.
  explicit Game(Code secret, const Rules& rules = {}, int guesses = kUsualGuesses)
      : secret_(secret), view_{rules, guesses, {}} {}
  /// `secret`, and for a game other than the machine's `pegs`, `colors`, `repeats` and `guesses`.
  static Game from_setup(const Json& setup);
  static Game deal(Random& random);

  static Seat to_move() { return Seat::kFirst; }
  Result result() const;
  const View& view() const { return view_; }
  void play(Code guess);

  Code parse(std::string_view text) const { return view_.rules.parse(text); }
  std::string notation(Code guess) const { return view_.rules.format(guess); }
  Json setup() const;
  Json state() const;

  Code secret() const { return secret_; }

 private:
  Code secret_;
  View view_;
};

/// A record's `state`.
Json state_json(Clues clues);

/// The fields `pegs`, `colors` and `repeats`. With neither of the first two it is the machine's
/// game; otherwise, as for `solve`, repeats are allowed unless it says not. Throws InputError.
Rules rules_from_json(const Json& object);
Json rules_to_json(const Rules& rules);

}  // namespace gamechip::mastermind
