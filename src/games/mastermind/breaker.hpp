// A strategy that picks up a game wherever it stands, whoever made the guesses so far.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "games/mastermind/clues.hpp"
#include "games/mastermind/strategy.hpp"

namespace gamechip::mastermind {

class OptimalSolver;

struct Suggestion {
  Code guess;
  std::size_t possible = 0;  ///< How many secrets fit the clues.
  // Only the optimal strategy knows these two.
  std::optional<int> total;   ///< The guesses from here on, added up over those secrets.
  std::optional<int> missed;  ///< How many of them cannot be found in the guesses that are left.
};

/// Some code must fit the clues. Where the strategy cannot finish, a method throws InputError.
class Breaker {
 public:
  Breaker(const Rules& rules, const Strategy& strategy);
  ~Breaker();

  const Rules& rules() const { return rules_; }

  /// The optimal strategy gives up the least total only for a better chance of finishing in time.
  Suggestion suggest(Clues clues, std::optional<int> guesses_left);

  /// How many possible secrets cannot be found in time, with best play after someone's guess.
  int missed_after(Clues clues, Code guess, int guesses_left);

 private:
  Suggestion work_out(Clues clues, std::optional<int> guesses_left);
  OptimalSolver& solver_for(const std::vector<Code>& secrets);

  Rules rules_;
  Strategy strategy_;
  std::unique_ptr<GreedyChooser> greedy_;
  std::unique_ptr<OptimalSolver> solver_;
  std::vector<Code> solver_secrets_;
  std::map<std::vector<std::uint32_t>, Suggestion> openings_;
};

struct Advice {
  Suggestion suggestion;
  std::string_view method;  ///< A strategy's name, or "sample".
};

/// The best guess that a few seconds can find, in a game of any size: by the optimal strategy,
/// else by entropy, else by entropy among a sample of the possible secrets.
Advice advise(const Rules& rules, Clues clues);

}  // namespace gamechip::mastermind
