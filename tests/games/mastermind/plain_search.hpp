// The definitions, written out with no bounds, symmetries or vectors, to check the solvers against.
#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <vector>

#include "games/mastermind/rules.hpp"
#include "support/random.hpp"

namespace gamechip::mastermind::plain {

using Secrets = std::vector<Code>;

/// The secrets by the index of their hint.
inline std::map<int, Secrets> split(const Rules& rules, const Secrets& secrets, Code guess) {
  std::map<int, Secrets> parts;
  for (const Code secret : secrets) parts[rules.score(guess, secret).index()].push_back(secret);
  return parts;
}

inline int least_total(const Rules& rules, const Secrets& secrets, std::map<Secrets, int>& known) {
  if (secrets.size() == 1) return 1;
  if (known.contains(secrets)) return known[secrets];
  int least = std::numeric_limits<int>::max();
  for (const Code guess : rules.codes()) {
    auto parts = split(rules, secrets, guess);
    if (parts.size() == 1) continue;
    parts.erase(rules.winning_hint().index());
    int total = static_cast<int>(secrets.size());
    for (const auto& [hint, part] : parts) total += least_total(rules, part, known);
    least = std::min(least, total);
  }
  return known[secrets] = least;
}

inline int least_total(const Rules& rules, const Secrets& secrets) {
  std::map<Secrets, int> known;
  return least_total(rules, secrets, known);
}

inline int most_found(const Rules& rules, const Secrets& secrets, int guesses) {
  if (guesses == 1 || secrets.size() == 1) return 1;
  int most = 0;
  for (const Code guess : rules.codes()) {
    int found = 0;
    for (const auto& [hint, part] : split(rules, secrets, guess)) {
      found += most_found(rules, part, guesses - 1);
    }
    most = std::max(most, found);
  }
  return most;
}

/// At most `most` secrets: what is left after a few random guesses, as in a real game.
inline Secrets random_position(const Rules& rules, std::size_t most, Random& random) {
  Secrets secrets = rules.codes();
  const Code secret = secrets[random.below(secrets.size())];
  while (secrets.size() > most) {
    const Code guess = rules.code_at(random.below(rules.code_count()));
    secrets = split(rules, secrets, guess)[rules.score(guess, secret).index()];
  }
  return secrets;
}

}  // namespace gamechip::mastermind::plain
