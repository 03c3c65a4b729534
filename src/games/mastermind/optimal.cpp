#include "games/mastermind/optimal.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "games/mastermind/parallel.hpp"
#include "games/mastermind/survey.hpp"

namespace gamechip::mastermind {
namespace {

/// Smaller sets are searched too quickly to be worth sharing among threads.
constexpr std::size_t kSecretsWorthThreads = 60;

void lower_to(std::atomic<int>& value, int candidate) {
  int seen = value.load();
  while (candidate < seen && !value.compare_exchange_weak(seen, candidate)) {
  }
}

/// A rough guide for the progress bar: the earlier guesses take longer to refute.
double share_of_guess(std::size_t rank, std::size_t count) {
  const auto root = [](std::size_t n) { return std::sqrt(static_cast<double>(n)); };
  return (root(rank + 1) - root(rank)) / root(count);
}

double effort_for(SecretSet part) {
  const auto size = static_cast<double>(part.size());
  return size * size * size;
}

}  // namespace

OptimalSolver::OptimalSolver(const Rules& rules, std::vector<Code> secrets, std::size_t cache_bytes)
    : table_(rules, std::move(secrets)), cache_(cache_bytes) {}

int OptimalSolver::total(std::span<const Code> secrets, Work work) {
  return search(table_.ids_of(secrets), kNoLimit, work.part(1));
}

int OptimalSolver::total_after(std::span<const Code> secrets, Code guess, Work work) {
  const Rules& rules = table_.rules();
  return try_guess(table_.ids_of(secrets), rules.index_of(guess), rules.hint_count(), kNoLimit,
                   work.part(1));
}

Code OptimalSolver::choose(std::span<const Code> secrets) {
  if (secrets.size() <= 2) return secrets.front();
  const std::vector<SecretId> ids = table_.ids_of(secrets);
  const int limit = search(ids, kNoLimit, {}) + 1;
  const Shortlist list = shortlist(table_, ids, limit);
  for (const auto [guess, bound] : list.entries) {
    if (try_guess(ids, guess, list.branching, limit, {}) < limit) return table_.code_of(guess);
  }
  throw std::logic_error("no guess reaches the total that the search proved");
}

Bound OptimalSolver::known_bound(SecretSet secrets) {
  if (const auto cached = cache_.find(secrets)) return *cached;
  const Bound bound = survey(table_, secrets);
  cache_.record(secrets, bound);
  return bound;
}

int OptimalSolver::search(SecretSet secrets, int limit, Work work) {
  const Bound known = known_bound(secrets);
  if (known.exact || known.total >= limit) return known.total;

  const Shortlist list = shortlist(table_, secrets, limit);
  std::atomic<int> least = list.bound_of_rest;
  const auto consider = [&](std::size_t rank) {
    const auto [guess, bound] = list.entries[rank];
    const int to_beat = std::min(limit, least.load());
    if (to_beat <= known.total) return false;
    if (bound >= to_beat) return false;
    lower_to(least, try_guess(secrets, guess, list.branching, to_beat,
                              work.part(share_of_guess(rank, list.entries.size()))));
    return true;
  };

  // The most promising guess goes first and alone, to give the others a total to beat.
  if (secrets.size() >= kSecretsWorthThreads && list.entries.size() > 2) {
    consider(0);
    parallel_each(list.entries.size() - 1, [&](std::size_t i) { consider(i + 1); });
  } else {
    for (std::size_t rank = 0; rank < list.entries.size() && consider(rank);) ++rank;
  }

  cache_.record(secrets, {least, least < limit});
  return least;
}

// Raises the parts' bounds by ever dearer means, until they are exact or add up to the limit.
int OptimalSolver::try_guess(SecretSet secrets, GuessId guess, int branching, int limit,
                             Work work) {
  const Partition parts(table_, secrets, guess);
  std::array<Bound, kMaxHints> bounds;
  int total = static_cast<int>(secrets.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    bounds[i] = {ideal_total(static_cast<int>(parts[i].size()), branching), parts[i].size() <= 2};
    total += bounds[i].total;
  }
  const auto raise = [&](std::size_t i, Bound bound) {
    if (bound.total < bounds[i].total) return;
    total += bound.total - bounds[i].total;
    bounds[i] = bound;
  };

  for (std::size_t i = 0; i < parts.size() && total < limit; ++i) {
    if (!bounds[i].exact) raise(i, glance(table_, parts[i]));
  }
  for (std::size_t i = parts.size(); i-- > 0 && total < limit;) {
    if (!bounds[i].exact) raise(i, known_bound(parts[i]));
  }

  double effort = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) effort += effort_for(parts[i]);
  for (std::size_t i = 0; i < parts.size() && total < limit; ++i) {
    if (bounds[i].exact) continue;
    const int part_limit = limit - (total - bounds[i].total);
    raise(i, {search(parts[i], part_limit, work.part(effort_for(parts[i]) / effort))});
  }
  return total;
}

}  // namespace gamechip::mastermind
