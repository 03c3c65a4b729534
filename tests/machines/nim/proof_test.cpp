// The machine from every position under both rules, through the buttons and the LEDs.

#include <gtest/gtest.h>

#include "circuits/nim_best.hpp"
#include "circuits/nim_plain_chip.hpp"
#include "devices/catalog.hpp"
#include "machines/nim/driver.hpp"
#include "machines/nim/machine.hpp"
#include "machines/nim/table.hpp"

namespace gamechip::nim {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t kPositions = 512;

TEST(NimProof, TheCircuitMovesAsItsModelDoesFromEveryPosition) {
  CircuitPlayer circuit(circuits::nim_best());
  circuit.new_game(0);
  for (const bool misere : {false, true}) {
    for (std::uint64_t bus = 1; bus < kPositions; ++bus) {
      const Position position{unpack(bus), misere};
      ASSERT_EQ(circuit.choose(position), best_move(position)) << std::oct << bus << ' ' << misere;
    }
  }
}

/// The machine starts, and a random opponent answers until the game is over.
void expect_perfect_game(sim::Board& board, const Position& start, Random& random) {
  SCOPED_TRACE(fmt::format("{:03o}, misere {}", pack(start.stacks), start.misere));
  board.strap("fill", pack(start.stacks));
  sim::perform(board, driver::new_game({{"MISERE", start.misere}, {"SECOND", true}}));

  Game game(start);
  while (game.result() == Result::kUnfinished) {
    const Stacks stacks = game.view().stacks;
    if (game.to_move() == Seat::kFirst) {
      game.play(best_move(game.view()));
      const char* turn = game.result() == Result::kUnfinished ? "1" : "0";
      sim::perform(board, sim::Script().expect("TURN", turn, 3s).wait(20ms));
      ASSERT_EQ(driver::read_stacks(board), game.view().stacks);
    } else {
      std::size_t stack = random.below(kChipStacks);
      while (stacks[stack] == 0) stack = (stack + 1) % kChipStacks;
      const Move move{stack, 1 + random.below(stacks[stack])};
      sim::perform(board, driver::make_move(stacks, move));
      game.play(move);
    }
  }
  EXPECT_EQ(driver::read_player(board, "WINNER"), game.result() == Result::kFirst ? 2 : 1);
  EXPECT_TRUE(outcome(start) == Outcome::kLoss || game.result() == Result::kFirst);
}

TEST(NimProof, TheChipPlaysPerfectlyFromEveryPosition) {
  const auto table = machine().open(Settings(machine().settings()));
  Random random(1);
  for (std::uint64_t bus = 0; bus < kPositions && !testing::Test::HasFailure(); ++bus) {
    for (const bool misere : {false, true}) {
      expect_perfect_game(table->board(), {unpack(bus), misere}, random);
    }
  }
}

TEST(NimProof, ThePlainChipPlaysWithFourStacksOfFifteen) {
  sim::Board board(circuits::nim_plain_chip(), 490);
  sim::Wiring wiring{
      .parts = {{"buttons", "DONE", "", {}, {{"contacts", "done_n", true}}, {{"DONE"}}},
                {.kind = "buttons",
                 .name = "TAKE",
                 .wires = {{"contacts", "take_n", true}},
                 .elements = {{"TAKE4"}, {"TAKE3"}, {"TAKE2"}, {"TAKE1"}}}}};
  devices::mount_all(board, wiring);
  board.strap("reset_n", 1);
  board.run_for(50ms);

  Random random(2);
  Game game({{15, 15, 15, 15}});
  while (game.result() == Result::kUnfinished) {
    const auto tallest = std::ranges::max_element(game.view().stacks);
    const Move move{static_cast<std::size_t>(tallest - game.view().stacks.begin()),
                    1 + random.below(*tallest)};
    sim::Script script(50ms);
    for (std::uint64_t n = 0; n < move.pieces; ++n) script.press(driver::take_button(move.stack));
    sim::perform(board, script.press("DONE").wait(100ms));
    game.play(move);
    game.play(best_move(game.view()));
    for (int stack = 0; stack < 4; ++stack) {
      ASSERT_EQ(board.chip().signal("bars").slice(15 * stack, 15).read(),
                (1U << game.view().stacks[stack]) - 1);
    }
  }
  EXPECT_EQ(board.chip().signal("winner").read(), 2);
}

}  // namespace
}  // namespace gamechip::nim
