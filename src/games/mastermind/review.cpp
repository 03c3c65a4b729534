#include "games/mastermind/review.hpp"

namespace gamechip::mastermind {

GuessReview review_guess(Breaker& optimal, const View& view, std::size_t index) {
  const Clues earlier = Clues(view.clues).first(index);
  const Code guess = view.clues[index].guess;

  GuessReview review;
  review.possible_after = possible_secrets(view.rules, Clues(view.clues).first(index + 1)).size();
  for (std::size_t i = 0; i < index && !review.ruled_out_by; ++i) {
    if (view.rules.score(earlier[i].guess, guess) != earlier[i].hint) review.ruled_out_by = i;
  }

  const int guesses_left = view.guesses - static_cast<int>(index);
  const Suggestion best = optimal.suggest(earlier, guesses_left);
  if (best.missed == 0 && optimal.missed_after(earlier, guess, guesses_left) != 0) {
    review.threw_away_win_of = best.guess;
  }
  return review;
}

}  // namespace gamechip::mastermind
