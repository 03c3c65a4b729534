// Play with few guesses left, where finding the secret at all matters more than finding it soon.
#pragma once

#include "games/mastermind/hint_table.hpp"

namespace gamechip::mastermind {

/// How many of the secrets the best strategy that begins with `guess` fails to find, when it has
/// `guesses_left` guesses, that one included. With none missed, the win is certain.
int missed_after(const HintTable& table, SecretSet secrets, GuessId guess, int guesses_left);

struct EndgameGuess {
  GuessId guess;
  int missed;
};

/// A guess for which missed_after() is least: `preferred`, unless another does better.
EndgameGuess fewest_missed(const HintTable& table, SecretSet secrets, GuessId preferred,
                           int guesses_left);

}  // namespace gamechip::mastermind
