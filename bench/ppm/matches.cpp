// bench_ppm_matches [strength|speed] [GAMES]
//
// The strength and cost of Ppm's searching players, and the speed of the match runner. It fails if
// a target is missed.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <span>

#include "arena/game_adapter.hpp"
#include "arena/matches/tournament.hpp"
#include "games/ppm/game.hpp"
#include "machines/ppm/machine.hpp"

namespace gamechip {
namespace {

/// The trainer deals from the seed 1, and by another method.
constexpr std::uint64_t kBenchmarkSeed = 20'000;

struct Cost {
  std::atomic<std::int64_t> nanoseconds = 0;
  std::atomic<std::int64_t> moves = 0;

  double microseconds_a_move() const {
    return 1e-3 * static_cast<double>(nanoseconds) / static_cast<double>(moves);
  }
};

class TimedPlayer final : public Player<ppm::Game> {
 public:
  TimedPlayer(std::unique_ptr<AnyPlayer> owner, Cost& cost)
      : owner_(std::move(owner)),
        player_(dynamic_cast<PlayerOf<ppm::Game>&>(*owner_).get()),
        cost_(cost) {}

  void new_game(std::uint64_t seed) override { player_.new_game(seed); }
  ppm::Move choose(const ppm::View& view) override {
    const std::int64_t start = thread_cpu_time().count();
    const ppm::Move move = player_.choose(view);
    cost_.nanoseconds += thread_cpu_time().count() - start;
    ++cost_.moves;
    return move;
  }

 private:
  std::unique_ptr<AnyPlayer> owner_;
  Player<ppm::Game>& player_;
  Cost& cost_;
};

Plan match_between(const std::string& a, const std::string& b, std::uint64_t games) {
  const AnyGame& game = ppm::machine().game();
  return {.game = game,
          .entrants = entrants_named(game, std::array{a, b}),
          .rounds = games / 2,
          .seed = kBenchmarkSeed};
}

bool measure_strength(std::uint64_t games) {
  struct Goal {
    std::string player;
    std::string opponent;
    double score = 0;
  };
  constexpr double kMostMicroseconds = 1000;
  fmt::print("{:16}{:11}{:>7}{:>17}{:>8}{:>15}\n", "Player", "Against", "Score", "95% interval",
             "Target", "CPU a move");
  bool all_met = true;
  for (const Goal& goal : {Goal{"best", "course", 0.98},
                           {"best", "greedy", 0.96},
                           {"chip:lookahead", "course", 0.95},
                           {"lookahead", "course"},
                           {"lookahead", "greedy"}}) {
    Cost cost;
    Plan plan = match_between(goal.player, goal.opponent, games);
    plan.entrants[0].make = [&cost, make = plan.entrants[0].make] {
      return std::make_unique<PlayerOf<ppm::Game>>(std::make_unique<TimedPlayer>(make(), cost));
    };
    const Tally tally = run_tournament(plan, {.threads = Arguments().threads()}).total(0);
    const Interval interval = score_interval(tally.pairs);
    const bool met = tally.score() >= goal.score && cost.microseconds_a_move() < kMostMicroseconds;
    fmt::print("{:16}{:11}{:6.2f}%{:8.2f} to {:5.2f}{:>8}{:12.1f} us{}\n", goal.player,
               goal.opponent, 100 * tally.score(), 100 * interval.low, 100 * interval.high,
               goal.score > 0 ? fmt::format("{:g}%", 100 * goal.score) : "",
               cost.microseconds_a_move(), met ? "" : "  MISSED");
    static_cast<void>(std::fflush(stdout));
    all_met = all_met && met;
  }
  return all_met;
}

/// The best of many short runs, in turns, since other work on the machine only ever slows one.
bool measure_speed(std::uint64_t games) {
  constexpr int kRuns = 50;
  constexpr double kLeastSpeedup = 1.8;
  const Plan plan = match_between("greedy", "course", games);
  std::array<double, 2> rates{};
  for (int run = 0; run < 2 * kRuns; ++run) {
    const auto start = std::chrono::steady_clock::now();
    run_tournament(plan, {.threads = 1 + run % 2});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    rates[run % 2] = std::max(rates[run % 2], static_cast<double>(games) / time.count());
  }
  const double speedup = rates[1] / rates[0];
  fmt::print(
      "greedy against course: {:.0f} games a second on one thread, {:.0f} on two: {:.2f} times "
      "(target {}){}\n",
      rates[0], rates[1], speedup, kLeastSpeedup, speedup >= kLeastSpeedup ? "" : "  MISSED");
  return speedup >= kLeastSpeedup;
}

ExitStatus run_benchmark(std::span<char*> words) {
  const std::string_view part = words.empty() ? "" : words[0];
  const std::uint64_t games = words.size() > 1 ? parse_unsigned(words[1]).value_or(0) : 20'000;
  if ((!words.empty() && part != "strength" && part != "speed") || games < 2) {
    fmt::print(stderr, "usage: bench_ppm_matches [strength|speed] [GAMES]\n");
    return ExitStatus::kBadInput;
  }
  const bool fast = part == "strength" || measure_speed(games);
  const bool strong = part == "speed" || measure_strength(games);
  return fast && strong ? ExitStatus::kSuccess : ExitStatus::kFailure;
}

}  // namespace
}  // namespace gamechip

int main(int argc, char** argv) {
  return static_cast<int>(gamechip::run_benchmark(std::span(argv, argc).subspan(1)));
}
