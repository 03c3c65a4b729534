#include "machines/nim/table.hpp"

#include <gmock/gmock.h>

#include "arena/any_game.hpp"
#include "machines/nim/machine.hpp"
#include "machines/nim/solve.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"
#include "testing/machine_command.hpp"

namespace gamechip::nim {
namespace {

using namespace std::chrono_literals;
using test::FakeChip;
using test::refuses;
using testing::ElementsAre;
using testing::HasSubstr;

Record record_of(Position start, std::vector<std::string> moves = {}) {
  return {"nim", Game(std::move(start)).setup(), std::move(moves)};
}

void act(gamechip::Table& table, std::initializer_list<std::string_view> actions) {
  for (const std::string_view action : actions) {
    sim::perform(table.board(), table.plan(action));
    table.board().run_for(3s);
  }
}

/// A player whose outputs never change, except that `sel` moves on once a stack is held.
std::unique_ptr<CircuitPlayer> stubborn(int sel, bool take, bool done) {
  auto circuit = std::make_unique<FakeChip>(
      std::initializer_list<FakeChip::Port>{{"held", 3, FakeChip::kIn},
                                            {"sel", 3, FakeChip::kOut},
                                            {"take", 1, FakeChip::kOut},
                                            {"done", 1, FakeChip::kOut}});
  circuit->on_settle = [=, wires = SocketWires::layout().at_player(*circuit)] {
    wires.sel.write(wires.held.high() ? 2 * sel : sel);
    wires.take.set(take);
    wires.done.set(done);
  };
  circuit->settle();
  return std::make_unique<CircuitPlayer>(std::move(circuit));
}

TEST(NimSocket, ABadDecisionForfeitsAMatchAndIsIgnoredByTheChip) {
  for (const auto& [sel, take, done, fault] :
       {std::tuple{1, true, true, "`take` and `done` together"},
        {1, false, true, "`done` before taking a piece"},
        {3, true, false, "011, which is not one-hot"},
        {0, true, false, "000, which is not one-hot"},
        {4, true, false, "stack 3, which is empty"},
        {1, true, false, "stack 1 and then from stack 2"},
        {1, false, false, " in "}}) {
    const auto player = stubborn(sel, take, done);
    EXPECT_THAT([&] { player->choose({{2, 2}}); }, refuses<Forfeit>(fault));

    Settings settings(machine().settings());
    settings.set("stacks", "2,2");
    Table table(settings, stubborn(sel, take, done));
    act(table, {"starter"});
    table.board().run_for(3s);
    EXPECT_EQ(table.moves_made(), 0);
    EXPECT_EQ(table.board().read("STACK2"), "2");
    EXPECT_THAT(table.guide().warning, HasSubstr(fault));
  }
}

TEST(NimTable, ACircuitOrACppPlayerCanHaveTheSeat) {
  for (const char* player : {"chip:best", "best"}) {
    Settings settings(machine().settings());
    settings.set("player", player);
    const auto table = machine().open(settings);
    act(*table, {"1-1", "rule", "starter", "2-6"});
    EXPECT_THAT(table->record().moves, ElementsAre("1-7", "2-6", "3-7"));
    act(*table, {"2-1"});
    EXPECT_EQ(table->observe().result, Result::kFirst);
    EXPECT_EQ(table->guide().prompt, "The machine won. Press RESET for a new game.");
  }
}

TEST(NimTable, ReplaysWhateverTheChipCanHold) {
  for (const Record& record :
       {record_of({{0, 0, 0}}), record_of({{0}, true}), record_of({{5}}, {"1-5"}),
        record_of({{0, 3}}, {"2-1"}), record_of({{1, 1, 1}, true}, {"1-1", "3-1", "2-1"})}) {
    const Verdict verdict = replay_on_chip(machine(), record, machine().replay_settings());
    EXPECT_EQ(verdict.error, "") << record.setup;
  }
}

TEST(NimTable, RefusesWhatTheChipCannotHold) {
  const auto on_chip = [](const Stacks& stacks) {
    return [=] { replay_on_chip(machine(), record_of({stacks}), machine().replay_settings()); };
  };
  EXPECT_THAT(on_chip({1, 8}), refuses<InputError>("of up to 7 pieces, but stack 2 has 8"));
  EXPECT_THAT(on_chip({1, 3, 5, 7}), refuses<InputError>("but there are 4 stacks"));
  const auto ask = [] {
    machine().game().analyst(PlayerSpec("chip:best"))->analyze(record_of({{9}}), 0);
  };
  EXPECT_THAT(ask, refuses<InputError>("but stack 1 has 9"));
}

TEST(NimTable, ALoadedGameGivesThePersonTheMove) {
  const auto table = machine().open(Settings(machine().settings()));
  table->load(record_of({{2, 4}, true}, {"2-1"}));
  act(*table, {"1-1"});
  EXPECT_EQ(table->record().setup, record_of({{2, 4}, true}).setup);
  EXPECT_THAT(table->guide().log,
              ElementsAre(HasSubstr("The machine took 1 from stack 2. That threw away a win"),
                          "You took 1 from stack 1. That threw away a win; taking 1 from stack 2 "
                          "would have kept it.",
                          "The machine took 3 from stack 2."));
}

TEST(NimTable, GuidesAndHintsInTheMiddleOfATurn) {
  const auto table = machine().open(machine().replay_settings());
  table->load(record_of({{1, 4, 2}}));
  const auto hint_after = [&](const std::string& button) {
    sim::perform(table->board(), sim::Script().press(button));
    return table->hint()({}).text;
  };
  EXPECT_THAT(hint_after("RESET"), HasSubstr("Take 1 from stack 2 to win"));
  EXPECT_THAT([&] { table->plan("done"); }, refuses<IllegalMove>("at least one piece"));
  EXPECT_EQ(hint_after("TAKE2"), "Press DONE to win.");
  EXPECT_THAT(hint_after("TAKE2"), HasSubstr("can no longer win"));
  EXPECT_THAT(table->guide().prompt, HasSubstr("2 from stack 2 so far"));
  EXPECT_THAT([&] { table->plan("1-1"); }, refuses<IllegalMove>("began on stack 2"));
  act(*table, {"2-1"});
  EXPECT_THAT(table->record().moves, ElementsAre("2-3"));
  EXPECT_EQ(hint_after("TAKE3"), "Take 1 more from stack 3 to win.");
  act(*table, {"done"});
  EXPECT_THAT(table->guide().prompt, HasSubstr("Player 1's turn"));
}

TEST(NimSolve, ListsEveryWinningMove) {
  EXPECT_EQ(test::output_of(solve_command(), {{"--stacks", "3,5,7"}, {"--json", ""}}),
            R"({"winning":true,"moves":["1-1","2-1","3-1"],"nim_sum":1})"
            "\n");
  EXPECT_EQ(test::output_of(solve_command(), {{"--stacks", "1, 1, 1"}, {"--misere", ""}}),
            "The player to move loses. The nim-sum is 1.\n"
            "No stack exceeds 1, so misere play reverses the usual rule.\n");
  const auto too_big = [] {
    test::output_of(solve_command(), {{"--stacks", "1,18446744073709551616"}});
  };
  EXPECT_THAT(too_big, refuses<InputError>("--stacks: stack 2 must be a whole number from 0 to"));
}

}  // namespace
}  // namespace gamechip::nim
