#include "games/mastermind/endgame.hpp"

#include <algorithm>

#include "games/mastermind/survey.hpp"

namespace gamechip::mastermind {
namespace {

// Both functions are exact below `limit`, and otherwise return at least `limit`.
int least_missed(const HintTable& table, SecretSet secrets, int guesses_left, int limit);

int missed_below(const HintTable& table, SecretSet secrets, GuessId guess, int guesses_left,
                 int limit) {
  const Partition parts(table, secrets, guess);
  int missed = 0;
  for (std::size_t i = parts.size(); i-- > 0 && missed < limit;) {
    missed += least_missed(table, parts[i], guesses_left - 1, limit - missed);
  }
  return missed;
}

/// Lowers `best.missed` if some guess can.
EndgameGuess improve_guess(const HintTable& table, SecretSet secrets, int guesses_left,
                           EndgameGuess best) {
  const Shortlist list(table, secrets, kNoLimit);
  const int size = static_cast<int>(secrets.size());
  int within_reach = 0;
  for (int i = 0; i < guesses_left; ++i)
    within_reach = std::min(size, 1 + list.branching() * within_reach);

  for (const auto [guess, bound] : list.ranking()) {
    if (best.missed <= size - within_reach) break;
    const int missed = missed_below(table, secrets, guess, guesses_left, best.missed);
    if (missed < best.missed) best = {guess, missed};
  }
  return best;
}

int least_missed(const HintTable& table, SecretSet secrets, int guesses_left, int limit) {
  const int size = static_cast<int>(secrets.size());
  if (size <= guesses_left) return 0;
  if (guesses_left <= 1) return size - guesses_left;
  if (guesses_left == 2) return size - most_parts(table, secrets);
  return improve_guess(table, secrets, guesses_left, {0, limit}).missed;
}

}  // namespace

int missed_after(const HintTable& table, SecretSet secrets, GuessId guess, int guesses_left) {
  return missed_below(table, secrets, guess, guesses_left, kNoLimit);
}

EndgameGuess fewest_missed(const HintTable& table, SecretSet secrets, GuessId preferred,
                           int guesses_left) {
  const EndgameGuess found{preferred, missed_after(table, secrets, preferred, guesses_left)};
  return found.missed == 0 ? found : improve_guess(table, secrets, guesses_left, found);
}

}  // namespace gamechip::mastermind
