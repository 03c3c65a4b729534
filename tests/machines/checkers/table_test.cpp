// What the panels and commands do with a table: actions, strokes, loading and replaying.
#include "machines/checkers/test_table.hpp"
#include "machines/settings_on_board.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(CheckersTable, ADragOrTwoClicksMakeAMoveOnEitherSide) {
  const TestTable black({{"player", "none"}});
  black.drag(9, 14);
  EXPECT_THAT(black->record().moves, ElementsAre("9-14"));

  const TestTable white({{"player", "none"}, {"side", "white"}, {"fen", "W:W21,24:B1"}});
  white.click(21);
  white.click(24);
  EXPECT_EQ(white->moves_made(), 0);
  white.click(19);
  EXPECT_EQ(white.fen(), "B:W19,21:B1");
}

TEST(CheckersTable, OneClickMovesNoPiece) {
  const TestTable table({{"player", "none"}});
  table.click(15);  // The selector starts on a piece that could go there.
  EXPECT_EQ(table->moves_made(), 0);
  table.run("press DOWN \n press LEFT");
  table.click(16);
  EXPECT_EQ(table->moves_made(), 0);

  table.click(11);
  table.click(19);  // Refused, and the piece stays selected.
  table.click(15);
  EXPECT_THAT(table->record().moves, ElementsAre("11-15"));
}

TEST(CheckersTable, ACaptureGoesByItsEndOrByItsFirstJump) {
  for (const Square to : {24, 31}) {
    const TestTable table({{"player", "none"}, {"fen", "B:W19,27,29:B15"}});
    table.drag(15, to);
    EXPECT_EQ(table.fen(), "W:W29:BK31");
  }
}

TEST(CheckersTable, AKingGoesRoundInACircle) {
  const TestTable table({{"player", "none"}, {"side", "white"}, {"fen", "W:WK14:B10,11,18,19,K1"}});
  table.drag(14, 23);
  EXPECT_EQ(table.fen(), "B:WK14:BK1");
}

TEST(CheckersTable, RefusesAStrokeThatNoPressesCouldShow) {
  const TestTable table({{"fen", "B:W6,7,14,15,32:B2,K29"}});
  EXPECT_THAT([&] { table.drag(2, 18); }, test::refuses("the capture is ambiguous"));
  EXPECT_THAT([&] { table.drag(32, 27); }, test::refuses("the piece on 32 is White's"));
  EXPECT_THAT([&] { table.drag(2, 6); }, test::refuses("square 6 is occupied"));
  EXPECT_THAT([&] { table.act("stroke 600,10 600,10"); }, test::refuses("not on the board"));
  EXPECT_THAT([&] { table.act("stroke 70,10 10,10"); }, test::refuses("only on the dark squares"));
  table.drag(2, 9);
  EXPECT_EQ(table->record().moves.at(0), "2x9x18");
}

TEST(CheckersTable, AMoveFirstUndoesWhatWasEditedByHand) {
  const TestTable table;
  table.run("press BTN2");
  table.act("9-13");
  EXPECT_EQ(table->moves_made(), 2);
}

TEST(CheckersTable, TakesBackToThePersonsLastTurnEvenAfterTheEnd) {
  const TestTable table({{"fen", "B:W19:B11"}});
  EXPECT_THAT([&] { table.act("back"); }, test::refuses("no move can be taken back"));
  table.run("press BACK \n expect DISPLAY 'no move to undo'");
  table.act("11-15");
  EXPECT_THAT([&] { table.act("15-18"); }, test::refuses("the game is over"));
  table.act("back");
  EXPECT_EQ(table.fen(), "B:W19:B11");
  EXPECT_EQ(table->observe().result, Result::kUnfinished);
  EXPECT_EQ(table->moves_made(), 0);
}

TEST(CheckersTable, ChangingSidesLetsTheComputerBegin) {
  const TestTable table;
  table.act("sides");
  EXPECT_EQ(table->moves_made(), 1);
  EXPECT_EQ(table->record().extra["second"], "person");
  EXPECT_THAT(table->guide().log, ElementsAre(testing::StartsWith("The computer played")));
}

TEST(CheckersTable, HintsAtAWinningShot) {
  const TestTable table({{"fen", "B:W15:B11"}});
  EXPECT_EQ(table->hint()({}).text, "Play 11x18: you win in 1 move.");
}

TEST(CheckersTable, LoadsOnEitherSideAndThenLetsTheEngineMove) {
  const std::vector<std::string> moves{"14x7x16x23x14", "1-5", "30-26"};
  for (const char* seat : {"first", "second"}) {
    const TestTable table;
    table.load("W:WK14,K30:B10,11,18,19,K1", moves, {{seat, "person"}});
    EXPECT_EQ(table->record().moves, moves);
    table.board().run_for(100ms);
    EXPECT_EQ(table->moves_made(), seat == std::string("second") ? 4 : 3);
  }
}

TEST(CheckersTable, LoadingCostsNoTimeAndLeavesTheClocksRunning) {
  Record record = machine().game().random_game(1, 30);
  ASSERT_EQ(record.moves.size(), 30);
  const TestTable table;
  table->load(record);
  table.board().run_for(500ms);
  EXPECT_EQ(table.board().read("DISPLAY"), "R 10:00  G 10:00");
  table.board().run_for(1s);
  EXPECT_EQ(table.board().read("DISPLAY"), "R 09:59  G 10:00");
}

TEST(CheckersTable, ThePersonSolvesALoadedProblemAndKeepsTheirSideOfASavedGame) {
  const TestTable problem;
  problem.load("W:W18,32:B1,2", {});
  problem.board().run_for(100ms);
  EXPECT_EQ(problem->moves_made(), 0);
  problem.act("18-14");

  const TestTable resumed;
  resumed->load(problem->record());
  EXPECT_EQ(resumed->record().extra["second"], "person");
}

constexpr const char* kTwoForOne = "W:W23,27,32:B14,16";
const std::vector<std::string> kTwoForOneSolution{"23-18", "14x23", "27x18"};

TEST(CheckersTable, AProblemWithItsSolutionOpensAtItsStart) {
  const TestTable table;
  table.load(kTwoForOne, kTwoForOneSolution, {{"first", "?"}, {"result", "first"}});
  table.board().run_for(100ms);
  EXPECT_EQ(table.fen(), kTwoForOne);
  EXPECT_EQ(table.board().read("WHITE"), "on");

  table.act("32-28");
  EXPECT_EQ(table->guide().facts.back().value, "not followed");
  EXPECT_THAT([&] { table.act("solution"); }, test::refuses("no solution goes on"));
  table.act("back");

  const TestTable resumed;
  resumed->load(table->record());
  resumed.act("solution");
  EXPECT_THAT(resumed->record().moves, ElementsAre("23-18", "14x23"));
  resumed.act("solution");
  EXPECT_EQ(resumed->guide().facts.back().value, "completed");
  resumed.act("new");
  EXPECT_FALSE(resumed->record().extra.contains("solution"));
}

TEST(CheckersTable, InAProblemThePersonHasTheWinnersSideAndTheComputerKeepsToTheSolution) {
  // The engine would not choose 11-15, which loses at once.
  const TestTable table;
  table.load("B:W19:B11", {"11-15", "19x10"});
  table.board().run_for(100ms);
  EXPECT_THAT(table->guide().log, ElementsAre("The computer played 11-15."));
  table.act("19x10");
  EXPECT_THAT(table->guide().prompt, testing::StartsWith("You won."));

  const TestTable reloaded;
  reloaded->load(table->record());
  EXPECT_EQ(reloaded->guide().prompt, table->guide().prompt);
}

TEST(CheckersTable, AMatchGameFromASetPositionOpensAtItsEnd) {
  const TestTable table;
  table.load("B:W19:B11", {"11-15", "19x10"}, {{"round", "1.1"}, {"termination", "rules"}});
  EXPECT_EQ(table->moves_made(), 2);
}

TEST(CheckersTable, ASavedGameFromASetPositionOpensAtItsEndWhoeverItNames) {
  const TestTable table;
  table.load("B:W19:B11", {"11-15", "19x10"},
             {{"first", "Ann"}, {"second", "Ben"}, {"settings", "side=black; time=10min"}});
  EXPECT_EQ(table->moves_made(), 2);
}

TEST(CheckersTable, TheTimeSettingIsThatOfTheGameOnTheBoard) {
  const TestTable table;
  const auto time_after = [&](const std::string& script) {
    table.run(script);
    Settings settings(machine().settings());
    dynamic_cast<const SettingsOnBoard&>(*table.operator->()).read_back(settings);
    return settings.get("time");
  };
  EXPECT_EQ(time_after("set BLITZ on"), "10min");
  EXPECT_EQ(time_after("press RESET"), "2min");
  EXPECT_EQ(time_after("set BLITZ off"), "2min");
  EXPECT_EQ(time_after("set UNTIMED on"), "none");
  EXPECT_EQ(time_after("press RESET \n set UNTIMED off"), "none");
  EXPECT_EQ(time_after("press RESET"), "10min");
}

TEST(CheckersTable, AGameThatWasLostOnTimeLoadsAsLost) {
  for (const auto& [seat, display] :
       {std::pair{"second", "You lose on time"}, {"first", "You win on time"}}) {
    const Json ending{{seat, "person"},
                      {"result", "first"},
                      {"termination", "forfeit"},
                      {"reason", "out of time"}};
    const TestTable table;
    table->load({"checkers", {}, {"11-15"}, ending});
    EXPECT_EQ(table->observe().result, Result::kFirst);
    EXPECT_THAT(table.board().read("DISPLAY"), testing::StartsWith(display));
    EXPECT_EQ(table->record().extra["reason"], "out of time");
  }
}

TEST(CheckersTable, MarksTheLastMoveAndTheHintOnTheMonitor) {
  using Point = Stroke::Point;
  const TestTable table({{"side", "white"}, {"fen", "B:W19,29:B11,1"}, {"player", "none"}});
  EXPECT_TRUE(table->guide().marks.empty());
  table.load("B:W19,29:B1,11", {"11-15"});
  const Guide::Mark last = table->guide().marks.at(0);
  EXPECT_EQ(last.kind, Guide::Mark::Kind::kLastMove);
  EXPECT_THAT(last.path, ElementsAre(Point{352, 160}, Point{288, 224}));
  const Guide::Mark hint = table->hint()({}).marks.at(0);
  EXPECT_EQ(hint.kind, Guide::Mark::Kind::kHint);
  EXPECT_THAT(hint.path, ElementsAre(Point{352, 288}, Point{224, 160}));
}

TEST(CheckersTable, ReplaysARecordThatPlaysOnPastADraw) {
  Record record{"checkers", {{"fen", "B:WK32:BK1"}}};
  for (int i = 0; i < 2; ++i)
    record.moves.insert(record.moves.end(), {"1-6", "32-27", "6-1", "27-32"});
  record.moves.emplace_back("1-5");
  const Verdict verdict = replay_on_chip(machine(), record, machine().replay_settings());
  EXPECT_EQ(verdict.error, "");
  EXPECT_EQ(verdict.state["fen"], "W:WK32:BK5");
}

TEST(CheckersTable, ReplaysWholeRandomGamesOnTheChip) {
  for (const int seed : {1, 2, 3}) {
    const Record record = machine().game().random_game(seed, 500);
    const Verdict verdict = replay_on_chip(machine(), record, machine().replay_settings());
    EXPECT_EQ(verdict.error, "");
    EXPECT_NE(verdict.result, Result::kUnfinished);
  }
}

TEST(CheckersTable, InRealTimeTheBoardRunsWhileTheEngineThinks) {
  Settings settings(machine().settings());
  settings.real_time = true;
  const TestTable table({{"player", "best,depth=99"}, {"time", "none"}}, settings);
  table.act("11-15");
  table.board().run_for(2s);
  EXPECT_EQ(table->guide().prompt, "The computer (best,depth=99) is thinking.");
  EXPECT_EQ(table.board().read("DISPLAY"), "R --:--  G --:--") << "the host says that it is there";
  table.act("new");
  EXPECT_EQ(table->moves_made(), 0);
}

TEST(CheckersTable, TheExampleScriptPasses) {
  LineReader lines = LineReader::from_text(
      test::read_file(test::source_path("examples/checkers/capture.script")), "capture.script");
  Settings settings(machine().settings());
  for (const auto& setup : sim::read_script_head(lines)) settings.set(setup.name, setup.value);
  const TestTable table({}, settings);
  sim::perform(table.board(), sim::read_script_body(lines, table.board()));
  EXPECT_EQ(table->record().moves.at(0), "11x18");
}

}  // namespace
}  // namespace gamechip::checkers
