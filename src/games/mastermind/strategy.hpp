// The breaker's strategies by name, the sizes that each can manage, and each played out in full.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/mastermind/greedy.hpp"
#include "games/mastermind/tree.hpp"

namespace gamechip::mastermind {

struct Strategy {
  std::string_view name;
  std::string_view summary;
  std::optional<Criterion> criterion;  ///< None for the full search.

  /// "best" is another name for "optimal". Throws InputError.
  static const Strategy& named(std::string_view name);
};

inline constexpr Strategy kOptimal{"optimal", "The least total of guesses, proved by search", {}};
inline constexpr Strategy kEntropy{"entropy", "The hint that tells the most", Criterion::kEntropy};
inline constexpr std::array kStrategies{
    kOptimal,
    Strategy{"knuth", "The fewest codes left at worst", Criterion::kLargestPart},
    kEntropy,
    Strategy{"expected-size", "The fewest codes left on average", Criterion::kExpectedSize},
    Strategy{"most-parts", "The most different hints", Criterion::kMostParts},
};

/// Every strategy weighs each code as a guess, and the time for a tree grows with their square.
inline constexpr std::uint32_t kMaxListedCodes = 1 << 20;

/// Throws an InputError that gives the limit, if the game has more codes than that.
void require_listable(const Rules& rules);

/// The most possible secrets for which the full search ends within minutes and fits in memory.
std::size_t most_secrets_for_optimal(const Rules& rules);

/// Throws an InputError that gives the limit and a way round it, if the strategy cannot finish
/// with so many secrets still possible.
void require_feasible(const Rules& rules, const Strategy& strategy, std::size_t secrets);

struct SolveOptions {
  int threads = 1;
  std::optional<Code> opening;  ///< A first guess in place of the strategy's own.
  OnProgress on_progress;
};

/// The strategy for every secret, the same for any number of threads. Throws as above.
StrategyTree solve(const Rules& rules, const Strategy& strategy, const SolveOptions& options = {});

}  // namespace gamechip::mastermind
