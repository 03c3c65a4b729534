// What a guess did for the breaker, in hindsight.
#pragma once

#include <cstddef>
#include <optional>

#include "games/mastermind/breaker.hpp"
#include "games/mastermind/game.hpp"

namespace gamechip::mastermind {

struct GuessReview {
  std::size_t possible_after = 0;  ///< How many secrets fit the hints, this one's included.
  /// The first earlier clue, from 0, which shows that the guess could not be the secret.
  std::optional<std::size_t> ruled_out_by;
  /// If a win was certain with best play before the guess and not after: a guess that kept it so.
  std::optional<Code> threw_away_win_of;
};

/// Reviews the guess `view.clues[index]`. `optimal` plays the optimal strategy for its rules.
GuessReview review_guess(Breaker& optimal, const View& view, std::size_t index);

}  // namespace gamechip::mastermind
