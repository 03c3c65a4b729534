// The least total of guesses over a set of secrets, proved by branch and bound.
#pragma once

#include <span>
#include <vector>

#include "games/mastermind/bound_cache.hpp"
#include "games/mastermind/hint_table.hpp"
#include "games/mastermind/work.hpp"

namespace gamechip::mastermind {

/// Only lower bounds (survey.hpp) and symmetries (symmetry.hpp) prune the search. It remembers what
/// it has proved, so later questions are quick; the answers depend on neither that nor the threads.
/// Any thread may use it. Every `secrets` is a sorted, non-empty subset of the constructor's.
class OptimalSolver {
 public:
  static constexpr std::size_t kCacheBytes = std::size_t{1536} << 20;

  OptimalSolver(const Rules& rules, std::vector<Code> secrets,
                std::size_t cache_bytes = kCacheBytes);

  const HintTable& table() const { return table_; }

  /// The least total of guesses that finds each of the secrets.
  int total(std::span<const Code> secrets, Work work = {});
  /// The same, for the strategies that begin with `guess`.
  int total_after(std::span<const Code> secrets, Code guess, Work work = {});
  /// The first guess of a strategy with the least total.
  Code choose(std::span<const Code> secrets);

 private:
  // Each of these returns the least total if that is below `limit`, and otherwise a lower bound on
  // it that is at least `limit`.
  int search(SecretSet secrets, int limit, Work work);
  int try_guess(SecretSet secrets, GuessId guess, int branching, int limit, Work work);

  Bound known_bound(SecretSet secrets);

  HintTable table_;
  BoundCache cache_;
};

}  // namespace gamechip::mastermind
