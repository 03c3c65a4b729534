#include "machines/tictactoe/table.hpp"

#include <gmock/gmock.h>

#include "circuits/tictactoe_best.hpp"
#include "games/tictactoe/strategy.hpp"
#include "machines/tictactoe/driver.hpp"
#include "machines/tictactoe/machine.hpp"
#include "machines/tictactoe/solve.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"
#include "testing/machine_command.hpp"

namespace gamechip::tictactoe {
namespace {

using namespace std::chrono_literals;
using test::FakeChip;
using testing::ElementsAre;
using testing::HasSubstr;

Record record_of(std::string_view cells) {
  Record record{"tictactoe"};
  for (const char cell : cells) record.moves.emplace_back(1, cell);
  return record;
}

std::unique_ptr<gamechip::Table> against(std::string_view player) {
  Settings settings(machine().settings());
  settings.set("player", player);
  return machine().open(settings);
}

void act(gamechip::Table& table, std::initializer_list<std::string_view> actions) {
  for (const std::string_view action : actions) sim::perform(table.board(), table.plan(action));
}

TEST(TicTacToeSocket, TheCircuitMovesAsItsModelDoesInEveryPosition) {
  CircuitPlayer circuit(circuits::tictactoe_best());
  circuit.new_game(0);
  for (const Position position : take_census({}).positions) {
    if (position.is_over()) continue;
    ASSERT_EQ(circuit.choose(position), advise(position).move);
  }
}

std::unique_ptr<CircuitPlayer> always_answering(int choice, bool played) {
  auto circuit = std::make_unique<FakeChip>(std::initializer_list<FakeChip::Port>{
      {"choice", 4, FakeChip::kOut}, {"played", 1, FakeChip::kOut}});
  circuit->signal("choice").write(choice);
  circuit->signal("played").set(played);
  return std::make_unique<CircuitPlayer>(std::move(circuit));
}

TEST(TicTacToeSocket, ABadDecisionForfeitsAMatchAndIsIgnoredByTheChip) {
  for (const auto& [choice, played, fault] : {std::tuple{1, true, "1, which is taken"},
                                              {0, true, "0, which is not a cell"},
                                              {10, true, "10, which is not a cell"},
                                              {2, false, " in "}}) {
    const auto player = always_answering(choice, played);
    EXPECT_THAT([&] { player->choose(Position{}.after({1})); }, test::refuses<Forfeit>(fault));

    Table table(Settings(machine().settings()), always_answering(choice, played));
    act(table, {"1"});
    table.board().run_for(played ? 0s : 5s);
    EXPECT_EQ(table.moves_made(), 1);
    EXPECT_THAT(table.guide().warning, HasSubstr(fault));
    EXPECT_THAT([&] { table.plan("2"); }, test::refuses<IllegalMove>("the machine's turn"));

    sim::perform(table.board(), driver::type("2#").expect("REFUSED", "on"));
    act(table, {"new"});
    EXPECT_THAT(table.guide().prompt, HasSubstr("Your turn"));
  }
}

TEST(TicTacToeTable, ACircuitOrACppPlayerCanHaveTheSeat) {
  for (const char* player : {"chip:best", "best"}) {
    const auto table = against(player);
    act(*table, {"1", "9", "new", "pass", "2", "9", "6"});
    EXPECT_EQ(table->record().moves, record_of("5219467").moves);
    EXPECT_EQ(table->observe().result, Result::kFirst);
  }
}

TEST(TicTacToeTable, SaysWhichMoveThrewAwayAWinOrTheDraw) {
  const auto table = machine().open(machine().replay_settings());
  table->load(record_of("5283197"));
  EXPECT_THAT(table->guide().log[1],
              testing::StrEq("Player 2 took cell 2. That threw away the draw; taking cell 1, cell "
                             "3, cell 7 or cell 9 would have kept it."));
  EXPECT_THAT(table->guide().log[2], HasSubstr("Player 1 took cell 8. That threw away a win;"));
  EXPECT_EQ(table->guide().log[4], "Player 1 took cell 1.");
  act(*table, {"6"});
  EXPECT_EQ(table->guide().prompt,
            "Player 2 won. Move 3 (cell 8) threw away a win. Move 7 (cell 7) threw away the draw. "
            "Press * for a new game.");
}

TEST(TicTacToeTable, HintsWithTheRuleAndTheOutcome) {
  const auto table = machine().open(machine().replay_settings());
  const auto hint = [&] { return table->hint()({}).text; };
  EXPECT_EQ(hint(), "Take cell 5: it is the centre. Any cell holds the draw.");
  act(*table, {"1"});
  EXPECT_EQ(hint(), "Take cell 5: it is the centre. No other cell holds the draw.");
  act(*table, {"2"});
  EXPECT_THAT(hint(), HasSubstr("It wins by force, as does cell 4 or cell 5."));
  act(*table, {"5"});
  EXPECT_EQ(hint(), "Take cell 9: it blocks a line. Every move loses against best play.");
}

TEST(TicTacToeTable, ALoadedGameGivesThePersonTheMoveUnlessItNamesTheSeats) {
  const auto table = against("chip:best");
  table->load(record_of("152"));
  act(*table, {"3"});
  EXPECT_EQ(table->record().moves, record_of("15237").moves);

  Record saved = table->record();
  EXPECT_EQ(to_line(saved.extra), R"({"first":"chip:best","second":"person"})");
  saved.moves.pop_back();
  const auto again = against("chip:best");
  again->load(saved);
  again->board().run_for(100ms);
  EXPECT_EQ(again->moves_made(), 5);
}

TEST(TicTacToeTable, ANewGameKeepsTheModeAndTheModeCanAlwaysChange) {
  const auto table = against("random");
  act(*table, {"new", "1", "mode", "new", "1"});
  EXPECT_THAT(table->guide().log, ElementsAre("Player 1 took cell 1."));
  EXPECT_THAT([&] { table->plan("1"); }, test::refuses<IllegalMove>("cell 1 is taken"));
  EXPECT_THAT([&] { table->plan("pass"); }, test::refuses<IllegalMove>("only the first move"));
}

TEST(TicTacToeTable, WithoutAMachineEveryGameIsForTwo) {
  const auto table = against("chip:best");
  table->board().strap("has_machine", 0);
  act(*table, {"mode", "1", "2", "mode", "3", "4"});
  EXPECT_THAT(table->guide().log, ElementsAre("Player 1 took cell 3.", HasSubstr("Player 2 took")));
}

TEST(TicTacToeSolve, CountsFromAnyPosition) {
  const Json all = parse_json(test::output_of(solve_command(), {{"--json", ""}}));
  EXPECT_EQ(all["games"], 255'168);
  EXPECT_EQ(all["positions"], 5'478);
  EXPECT_EQ(all["result"], "draw");
  EXPECT_THAT(test::output_of(solve_command(), {{"--moves", "5, 2"}}),
              testing::EndsWith("first player wins.\n"
                                "What each cell gives O, who is to move (O moves first):\n"
                                " win    X    win\n win    O    win\n win   draw  win\n"));
  const auto repeat = [] { test::output_of(solve_command(), {{"--moves", "5,5"}}); };
  EXPECT_THAT(repeat, test::refuses<InputError>("--moves: move 2 (\"5\"): cell 5 is taken"));
}

}  // namespace
}  // namespace gamechip::tictactoe
