#include "games/mastermind/strategy.hpp"

#include <algorithm>

#include "games/mastermind/optimal.hpp"
#include "support/error.hpp"
#include "support/parallel/parallel.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind {

const Strategy& Strategy::named(std::string_view name) {
  if (equal_ignoring_case(trim(name), "best")) return kOptimal;
  std::vector<std::string> names;
  for (const Strategy& strategy : kStrategies) {
    if (equal_ignoring_case(trim(name), strategy.name)) return strategy;
    names.emplace_back(strategy.name);
  }
  throw InputError("{}", unknown_name("strategy", name, names));
}

void require_listable(const Rules& rules) {
  if (rules.code_count() <= kMaxListedCodes) return;
  throw InputError(
      "the game of {} is too large: it has {} codes, and a strategy that weighs each against "
      "each can finish for at most {}",
      rules.describe(), rules.code_count(), kMaxListedCodes);
}

std::size_t most_secrets_for_optimal(const Rules& rules) {
  const std::size_t codes = rules.code_count();
  if (codes > kMaxListedCodes) return 0;

  // The limits come from timings. The search grows with the guesses to weigh, and steeply with the
  // secrets; more steeply still where every code has nearly every colour, as hints then say little.
  const bool crowded = !rules.repeats && rules.colors <= rules.pegs + 1;
  const std::size_t most_codes_in_a_whole_game = crowded ? 1'000 : 10'000;
  const std::size_t most_pairs = crowded ? 2'000'000 : 16'000'000;
  return codes <= most_codes_in_a_whole_game ? codes : most_pairs / codes;
}

void require_feasible(const Rules& rules, const Strategy& strategy, std::size_t secrets) {
  require_listable(rules);
  if (strategy.criterion || secrets <= most_secrets_for_optimal(rules)) return;
  throw InputError(
      "the game of {} is too large for the optimal strategy: {} secrets are possible, and its "
      "search can finish only once hints leave {} or fewer; entropy comes close, and can play this "
      "size",
      rules.describe(), secrets, most_secrets_for_optimal(rules));
}

StrategyTree solve(const Rules& rules, const Strategy& strategy, const SolveOptions& options) {
  rules.validate();
  require_feasible(rules, strategy, rules.code_count());
  const std::vector<Code> codes = rules.codes();

  ProgressMeter meter(options.on_progress);
  StrategyTree tree;
  const auto grow = [&](auto& chooser, Work work) {
    const auto choose = [&](std::span<const Code> secrets) {
      const bool is_first = secrets.size() == codes.size();
      return is_first && options.opening ? *options.opening : chooser.choose(secrets);
    };
    tree = grow_tree(rules, codes, choose, work.part(1));
  };

  with_threads(options.threads, [&] {
    if (strategy.criterion) {
      const GreedyChooser greedy(rules, *strategy.criterion, codes);
      return grow(greedy, {&meter, 1});
    }
    // Proving the total takes nearly all the time, and leaves the tree in the solver's memory.
    OptimalSolver optimal(rules, codes);
    if (options.opening) {
      optimal.total_after(codes, *options.opening, {&meter, 1});
    } else {
      optimal.total(codes, {&meter, 1});
    }
    grow(optimal, {});
  });
  return tree;
}

}  // namespace gamechip::mastermind
