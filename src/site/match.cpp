#include "site/match.hpp"

#include <chrono>

#include "arena/matches/openings.hpp"
#include "arena/reports/standings.hpp"
#include "lab/players.hpp"

namespace gamechip::site {
namespace {

Plan plan_of(const Machine& machine, std::string name, const lab::CompiledDesign& player,
             const std::string& opponent, std::uint64_t games) {
  Plan plan{.game = machine.game(),
            .entrants = entrants_named(machine.game(), {&opponent, 1}),
            .rounds = games / 2,
            .openings = machine.game().openings()};
  shuffle_openings(plan.openings, plan.seed);
  lab::enter_circuit(machine, player, {},
                     *plan.entrants.insert(plan.entrants.begin(), {std::move(name)}));
  return plan;
}

}  // namespace

Match::Match(const Machine& machine, std::string name, const lab::CompiledDesign& player,
             const std::string& opponent, std::uint64_t games)
    : plan_(plan_of(machine, std::move(name), player, opponent, games)),
      results_(plan_),
      pairs_(plan_, false, making_, {}) {}

void Match::play_for(Duration time) {
  const auto end = std::chrono::steady_clock::now() + time;
  while (!is_over() && std::chrono::steady_clock::now() < end) {
    for (const PlayedPair& pair : pairs_.play(results_.pairs(), results_.pairs() + 1))
      results_.add(pair);
  }
}

std::string Match::text() const { return match_text(plan_, results_); }

}  // namespace gamechip::site
