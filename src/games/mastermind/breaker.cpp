#include "games/mastermind/breaker.hpp"

#include <algorithm>

#include "games/mastermind/endgame.hpp"
#include "games/mastermind/optimal.hpp"
#include "support/random.hpp"

namespace gamechip::mastermind {
namespace {

/// A fair sample of the possible secrets, sorted, and how many there are in all.
std::pair<std::vector<Code>, std::size_t> sample_possible(const Rules& rules, Clues clues) {
  constexpr std::size_t kSampleSize = 10'000;
  std::vector<Code> sample;
  std::size_t count = 0;
  Random random(0);
  for_each_possible(rules, clues, [&](Code code) {
    if (++count <= kSampleSize) {
      sample.push_back(code);
    } else if (const std::size_t slot = random.below(count); slot < kSampleSize) {
      sample[slot] = code;
    }
    return true;
  });
  std::ranges::sort(sample);
  return {sample, count};
}

}  // namespace

Breaker::Breaker(const Rules& rules, const Strategy& strategy)
    : rules_(rules), strategy_(strategy) {}

Breaker::~Breaker() = default;

Suggestion Breaker::suggest(Clues clues, std::optional<int> guesses_left) {
  // The first guesses take the longest, and come up again in game after game.
  constexpr std::size_t kOpeningClues = 2;
  if (clues.size() > kOpeningClues) return work_out(clues, guesses_left);

  std::vector<std::uint32_t> key{static_cast<std::uint32_t>(guesses_left.value_or(0))};
  for (const auto& [guess, hint] : clues) {
    key.push_back(guess.bits);
    key.push_back(hint.index());
  }
  if (!openings_.contains(key)) openings_.emplace(key, work_out(clues, guesses_left));
  return openings_.at(key);
}

Suggestion Breaker::work_out(Clues clues, std::optional<int> guesses_left) {
  require_listable(rules_);
  const std::vector<Code> secrets = possible_secrets(rules_, clues);
  if (strategy_.criterion) {
    if (!greedy_)
      greedy_ = std::make_unique<GreedyChooser>(rules_, *strategy_.criterion, rules_.codes());
    return {.guess = greedy_->choose(secrets), .possible = secrets.size()};
  }

  OptimalSolver& solver = solver_for(secrets);
  Suggestion best{.guess = solver.choose(secrets), .possible = secrets.size()};
  if (guesses_left) {
    const HintTable& table = solver.table();
    const EndgameGuess found =
        fewest_missed(table, table.ids_of(secrets), rules_.index_of(best.guess), *guesses_left);
    best.guess = table.code_of(found.guess);
    best.missed = found.missed;
  }
  best.total = solver.total_after(secrets, best.guess);
  return best;
}

int Breaker::missed_after(Clues clues, Code guess, int guesses_left) {
  require_listable(rules_);
  const std::vector<Code> secrets = possible_secrets(rules_, clues);
  const HintTable& table = solver_for(secrets).table();
  return mastermind::missed_after(table, table.ids_of(secrets), rules_.index_of(guess),
                                  guesses_left);
}

OptimalSolver& Breaker::solver_for(const std::vector<Code>& secrets) {
  if (!std::ranges::includes(solver_secrets_, secrets)) {
    require_feasible(rules_, kOptimal, secrets.size());
    // A table of the whole game serves every later question too.
    const bool whole_game_fits = rules_.code_count() <= most_secrets_for_optimal(rules_);
    solver_secrets_ = whole_game_fits ? rules_.codes() : secrets;
    solver_ = std::make_unique<OptimalSolver>(rules_, solver_secrets_);
  }
  return *solver_;
}

Advice advise(const Rules& rules, Clues clues) {
  constexpr std::uint64_t kQuickPairsForOptimal = 2'000'000;
  constexpr std::uint64_t kQuickPairsForGreedy = 2'000'000'000;
  const auto [sample, possible] = sample_possible(rules, clues);
  const auto by = [&](const Strategy& strategy) {
    return Advice{Breaker(rules, strategy).suggest(clues, std::nullopt), strategy.name};
  };

  if (rules.code_count() <= kMaxListedCodes) {
    const std::uint64_t pairs = possible * rules.code_count();
    if (pairs <= kQuickPairsForOptimal) return by(kOptimal);
    if (pairs <= kQuickPairsForGreedy) return by(kEntropy);
  }
  return {{GreedyChooser(rules, Criterion::kEntropy, sample).choose(sample), possible}, "sample"};
}

}  // namespace gamechip::mastermind
