// The order of a person's input, stepping by a move, and the clock that nobody sees.

#include <gmock/gmock.h>

#include "panel/workspace_fixture.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class PausedInput : public AnyWorkspace {
 protected:
  void open_paused(std::string_view machine, const std::map<std::string, std::string>& settings) {
    open(machine, settings);
    pass(200ms);
    session().set_paused(true);
  }

  std::vector<std::string> moves_after_running() {
    session().set_paused(false);
    pass(4s);
    return game().record().moves;
  }
};

TEST_F(PausedInput, NimTakesEachPieceBeforeTheTurnEnds) {
  open_paused("nim", {{"mode", "two-players"}});
  for (const char* button : {"TAKE1", "TAKE1", "TAKE1", "DONE", "TAKE2", "DONE"}) tap(button);
  EXPECT_THAT(moves_after_running(), ElementsAre("1-3", "2-1"));
}

TEST_F(PausedInput, TheKeypadGetsOneKeyAtATime) {
  open_paused("tictactoe", {{"mode", "two-players"}});
  for (const char* key : {"KEY1", "KEY5", "HASH", "KEY9", "HASH"}) tap(key);
  EXPECT_THAT(moves_after_running(), ElementsAre("5", "9"));
}

TEST_F(PausedInput, SwitchesMoveInTheirOrderAndShowAtOnce) {
  open_paused("mastermind", {});
  for (const char* name : {"SW9", "SW7", "SW4", "SW3", "SW2", "SW15"})
    session().operate(name, true);
  const sim::Board::Spot store = session().board().locate("SW15");
  EXPECT_EQ(session().look(*store.mounted).levels[*store.element], 255);
  EXPECT_EQ(read("SW15"), "off");
  moves_after_running();
  EXPECT_EQ(game().record().setup["secret"], "1234");
}

TEST_F(PausedInput, ActionsAndPressesShareOneOrder) {
  open_paused("nim", {{"mode", "two-players"}});
  tap("TAKE3");
  game().act("done");
  game().act("1-2");
  tap("TAKE2");
  tap("DONE");
  EXPECT_THAT(moves_after_running(), ElementsAre("3-1", "1-2", "2-1"));
}

TEST_F(PausedInput, AWaitingActionDoesNotOutliveItsGame) {
  open_paused("nim", {{"mode", "two-players"}});
  for (const char* action : {"1-1", "new", "2-2"}) game().act(action);
  EXPECT_THAT(moves_after_running(), IsEmpty());

  act("1-1");
  session().set_paused(true);
  tap("RESET");
  game().act("2-2");
  EXPECT_THAT(moves_after_running(), IsEmpty());
}

TEST_F(PausedInput, ADoubleClickMakesOneMoveAndARefusalIsTold) {
  open_paused("nim", {{"mode", "two-players"}});
  for (const char* action : {"1-1", "1-1", "1-7"}) game().act(action);
  EXPECT_THAT(moves_after_running(), ElementsAre("1-1"));
  EXPECT_THAT(session().notice(), testing::StartsWith(R"("1-7" was refused)"));
}

TEST_F(AnyWorkspace, QuickClicksOnEarlierGuessAllCount) {
  load(R"({"game":"mastermind","setup":{"secret":"7654"},"moves":["1234","1235","1236","1237"]})");
  for (int click = 0; click < 3; ++click) game().act("earlier");
  finish_input();
  EXPECT_THAT(read("LINE1"), testing::StartsWith("1: 1234"));
}

TEST_F(AnyWorkspace, AStepByMoveEndsWithEveryDigitLit) {
  open("ppm", {{"version", "3"}});
  for (int step = 0; step < 8; ++step) {
    pass(step * 30ms);
    game().step_move();
    pass(5s);
    ASSERT_TRUE(session().paused());
    EXPECT_THAT(read("DISPLAY"), testing::MatchesRegex("[0-9A-F]{4}")) << step;
    session().set_paused(false);
  }
}

TEST_F(AnyWorkspace, ThePersonsClockWaitsWhileNoViewerShowsTheBoard) {
  open("checkers", {{"player", "random"}});
  workspace.viewers().set_shows_board("test", false);
  pass(5s);
  EXPECT_EQ(game().snapshot().clocks, "10:00 10:00");

  // A program that has no page can still play.
  act("11-15");
  while (moves() < 2) pass(10ms);

  workspace.viewers().set_shows_board("test", true);
  pass(5s);
  EXPECT_LE(game().snapshot().clocks, "09:55 10:00");
}

}  // namespace
}  // namespace gamechip::panel
