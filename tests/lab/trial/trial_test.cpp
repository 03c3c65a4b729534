#include "lab/trial/trial.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "lab/trial/replay.hpp"
#include "machines/registry/registry.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"
#include "testing/files.hpp"

namespace gamechip::lab {
namespace {

using test::FakeChip;
using testing::HasSubstr;

/// A tic-tac-toe player whose `waited` counts the clocks of its turn. It chooses the first empty
/// cell, and then `logic` has its say.
CircuitMaker fake_player(void (*logic)(const sim::Circuit&)) {
  return [logic] {
    auto chip = std::make_unique<FakeChip>(
        std::initializer_list<FakeChip::Port>{{"tick", 1, FakeChip::kIn},
                                              {"my_turn", 1, FakeChip::kIn},
                                              {"mine", 9, FakeChip::kIn},
                                              {"theirs", 9, FakeChip::kIn},
                                              {"choice", 4, FakeChip::kOut},
                                              {"played", 1, FakeChip::kOut},
                                              {"waited", 32, sim::Net::Direction::kInternal}});
    chip->on_clock = [my_turn = chip->signal("my_turn"), waited = chip->signal("waited")](auto) {
      waited.write(my_turn.high() ? waited.read() + 1 : 0);
    };
    chip->on_settle = [logic, &chip = *chip] {
      const std::uint64_t taken = chip.signal("mine").read() | chip.signal("theirs").read();
      chip.signal("choice").write(1 + std::countr_one(taken));
      logic(chip);
    };
    return chip;
  };
}

Design fake_design() {
  return {.machine = &find_machine("tictactoe"),
          .top = "fake",
          .place = {"fake.v", 3},
          .ports = {"my_turn"}};
}

TEST(Trial, ASoundPlayerHasNoProblemsAndPlaysBothOpponents) {
  const auto patient = fake_player([](const sim::Circuit& chip) {
    chip.signal("played").set(chip.signal("waited").read() >= 4);
  });
  const Findings findings = run_trials(fake_design(), patient, {.games = 40});
  EXPECT_EQ(findings.problems, hdl::Problems());
  EXPECT_EQ(findings.longest_wait, 5);
  ASSERT_EQ(findings.scores.size(), 2);
  EXPECT_GT(findings.scores[0].wins, 0);
  EXPECT_EQ(findings.scores[1].opponent, "chip:best");
  EXPECT_EQ(findings.scores[1].draws + findings.scores[1].losses, 20);
}

TEST(Trial, APlayerThatCountsClocksButDecidesOnATickHangsOnlyOnTheBoard) {
  const auto hasty = fake_player([](const sim::Circuit& chip) {
    chip.signal("played").set(chip.signal("tick").high() && chip.signal("waited").read() == 2);
  });
  const Findings findings = run_trials(fake_design(), hasty, {.games = 4, .clocks = 1000});
  ASSERT_EQ(findings.problems.size(), 1);
  EXPECT_EQ(findings.problems[0].kind, "sparse-tick");
  EXPECT_THAT(findings.problems[0].message, HasSubstr("forfeited 1 of 1 game"));

  const Replay replay = replay_trial(fake_design(), hasty, findings.forfeit.value_or(Record()));
  EXPECT_EQ(replay.rule, "it did not raise `played` in 100000 ticks");
  EXPECT_EQ(replay.circumstances, "against random, in the first seat, with a sparse `tick`");

  // The waveform has the start of the endless turn, and not all of it.
  const test::ScratchFolder folder;
  replay.waveform.write(folder / "turn.vcd", "fake");
  const std::string vcd = test::read_file(folder / "turn.vcd");
  EXPECT_THAT(vcd, HasSubstr("\nb10 "));
  EXPECT_LT(vcd.size(), 100'000);

  const auto mended =
      fake_player([](const sim::Circuit& chip) { chip.signal("played").set(true); });
  EXPECT_FALSE(replay_trial(fake_design(), mended, replay.record).forfeited());
}

TEST(Trial, OtherMovesAtAnotherPaceAreAWarning) {
  const auto moody = fake_player([](const sim::Circuit& chip) {
    const bool is_first = !chip.signal("mine").high() && !chip.signal("theirs").high();
    if (is_first && !chip.signal("tick").high()) chip.signal("choice").write(9);
    chip.signal("played").set(true);
  });
  const Findings findings = run_trials(fake_design(), moody, {.games = 4});
  ASSERT_EQ(findings.problems.size(), 1);
  EXPECT_FALSE(findings.problems[0].is_error());
  EXPECT_THAT(findings.problems[0].message,
              HasSubstr("move 1 was 9 with a sparse `tick`, as on the board, but 1 in a match"));
}

TEST(Trial, ASavedGameNamesOnlyABuiltInOpponent) {
  Record game{"tictactoe"};
  game.extra["trial"] = {
      {"opponent", "other.v"}, {"seat", "first"}, {"seed", 1}, {"clocks_per_tick", 1}};
  EXPECT_THAT([&] { replay_trial(fake_design(), nullptr, game); },
              test::refuses<InputError>("not a built-in tictactoe player"));
}

TEST(Trial, NamesEachRegisterThatSurvivesClearAndMattersAndNoOther) {
  const Design design = import_design({{"p.v", R"(
module p (input clk, clear, my_turn, input [9:1] mine, theirs, output reg [3:0] choice,
          output played);
  reg [9:1] taken;  // Never cleared, but written before it is read.
  reg [3:0] turns;
  reg had_corner = 0;
  reg had_cell [0:15];
  integer i;
  always @(posedge clk) taken <= mine | theirs;
  always @(posedge clk) turns <= clear ? 0 : turns + my_turn;
  always @(posedge clk) if (mine[9]) had_corner <= 1;
  always @(posedge clk) if (my_turn) had_cell[choice] <= 1;
  always @* begin
    choice = 0;
    for (i = 1; i <= 9; i = i + 1) if (!taken[i]) choice = i;
    if (turns == 0 && had_corner && !taken[1]) choice = 1;
    if (turns == 1 && had_cell[7] && !taken[2]) choice = 2;
  end
  assign played = 1;
endmodule
)"}},
                                      {.runner = {.cache = ""}});
  const Findings findings = run_trials(design, compile(design), {.games = 60});
  std::vector<std::string> found;
  for (const hdl::Problem& problem : findings.problems) {
    found.push_back(fmt::format("{} {}", problem.place.line, problem.message));
  }
  EXPECT_THAT(found, testing::ElementsAre(HasSubstr("11 `had_corner` survives `clear`: move"),
                                          HasSubstr("12 `had_cell` survives `clear`: move")));
}

}  // namespace
}  // namespace gamechip::lab
