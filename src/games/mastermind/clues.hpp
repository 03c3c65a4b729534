// What a list of guesses and their hints says about the secret, in a game of any size.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "games/mastermind/rules.hpp"

namespace gamechip::mastermind {

struct Clue {
  Code guess;
  Hint hint;

  friend constexpr bool operator==(const Clue&, const Clue&) = default;
};

using Clues = std::span<const Clue>;

/// Visits each code that would have given these hints, from the lowest, until `visit` returns
/// false.
void for_each_possible(const Rules& rules, Clues clues, const std::function<bool(Code)>& visit);

std::vector<Code> possible_secrets(const Rules& rules, Clues clues);

/// Clues are numbered by their place in the list, from 0.
struct Contradiction {
  /// No code fits all of these, but leave any one out and some code fits the rest of them.
  std::vector<std::size_t> clues;
  /// If only one hint of the whole list is wrong, it is one of these.
  std::vector<std::size_t> suspects;
};

/// Both lists are empty if some code fits every clue. Where one, two or three clues are enough to
/// contradict each other, no more are named.
Contradiction find_contradiction(const Rules& rules, Clues clues);

}  // namespace gamechip::mastermind
