// Lower bounds on the total of guesses that a set of secrets needs, from looking one guess ahead.
//
// All rest on one count. If no guess leaves more than k parts, then one secret at most is found by
// the first guess, k by the second, k * k by the third, and so on. A guess never splits a subset
// into more parts than the whole set, so the whole set's k holds for everything below it.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "games/mastermind/bound_cache.hpp"
#include "games/mastermind/hint_table.hpp"

namespace gamechip::mastermind {

inline constexpr int kNoLimit = std::numeric_limits<int>::max() / 2;

/// The total if each guess finds a secret and leaves `branching` parts.
constexpr int ideal_total(int secrets, int branching) {
  int total = 0;
  for (int found = 1; secrets > 0; secrets -= found, found *= branching) total += secrets;
  return total;
}

/// Tries only the secrets themselves as guesses, which settles most small sets.
Bound glance(const HintTable& table, SecretSet secrets);

/// The least bound of any guess.
Bound survey(const HintTable& table, SecretSet secrets);

/// The most different hints that any guess can get.
int most_parts(const HintTable& table, SecretSet secrets);

/// The guesses that tell something about the secrets, and whose bound is below a limit.
class Shortlist {
 public:
  struct Entry {
    GuessId guess;
    int bound;
  };

  Shortlist(const HintTable& table, SecretSet secrets, int limit);

  /// k, for these secrets.
  int branching() const { return branching_; }
  /// The least bound of the guesses that were left out.
  int bound_of_rest() const { return bound_of_rest_; }

  /// The lowest guess with the least bound. It leads any ranking that is not empty.
  std::optional<Entry> favourite() const;
  /// One of each kind of guess whose bound is below `limit` too, by bound and then by code.
  std::vector<Entry> ranking(int limit = kNoLimit) const;

 private:
  const HintTable& table_;
  SecretSet secrets_;
  std::vector<Entry> entries_;  // By code.
  int branching_ = 0;
  int bound_of_rest_ = kNoLimit;
};

}  // namespace gamechip::mastermind
