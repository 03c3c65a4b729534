// How fast Ppm runs at its true clock with its devices and its player attached, beside a bare
// Verilator loop over the same chip compiled as one module with no signal on show.

#include <circuits/ppm_bare/Vppm_bare.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include "machines/ppm/machine.hpp"
#include "machines/ppm/table.hpp"
#include "sim/script_runner.hpp"

namespace {

using namespace gamechip;

constexpr std::uint64_t kClocksPerRound = ppm::kTrueClockHz / 5;
constexpr int kRounds = 25;

template <class Run>
double megahertz(Run run) {
  const std::clock_t start = std::clock();
  run();
  return kClocksPerRound * (CLOCKS_PER_SEC / 1e6) / static_cast<double>(std::clock() - start);
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

int main() {
  VerilatedContext context;
  context.threads(1);
  Vppm_bare bare(&context);

  // The board plays meanwhile: a start, skips, and the machine's answers.
  Settings settings(ppm::machine().settings());
  settings.true_clock = true;
  const auto table = ppm::machine().open(settings);
  sim::Board& board = table->board();
  sim::Script presses = table->plan("continue");
  for (int turn = 0; turn < 6; ++turn) presses.press("BTN2").press("BTN3");
  sim::ScriptRunner hand(board, presses);

  std::vector<double> bare_rates;
  std::vector<double> board_rates;
  for (int round = 0; round < kRounds; ++round) {
    bare_rates.push_back(megahertz([&] {
      for (std::uint64_t clock = 0; clock < kClocksPerRound; ++clock) {
        bare.clk = 0;
        bare.eval();
        bare.clk = 1;
        bare.eval();
      }
    }));
    board_rates.push_back(megahertz([&] {
      const auto end = board.now() + std::chrono::milliseconds(200);
      hand.run_until(end);
      board.run_until(end);  // The presses are over before the last round.
    }));
  }

  fmt::print("bare loop     {:5.1f} MHz\n", median(bare_rates));
  fmt::print("with devices  {:5.1f} MHz, over {} moves\n", median(board_rates),
             table->moves_made());
  fmt::print("ratio         {:5.0f}% (target: 70%)\n",
             100 * median(board_rates) / median(bare_rates));
}
