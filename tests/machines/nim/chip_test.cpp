// The chip's behaviour, seen at its pins alone.

#include <gtest/gtest.h>

#include "machines/nim/machine.hpp"
#include "testing/board_script.hpp"
#include "testing/files.hpp"

namespace gamechip::nim {
namespace {

void expect_ok(std::string_view script) { EXPECT_EQ(test::run_script(machine(), script), "ok"); }

TEST(NimChip, PlaysTheExample) {
  expect_ok(test::read_file(test::source_path("examples/nim/three-five-seven.script")));
}

TEST(NimChip, StartsFullAndResetRefillsInTheMiddleOfATurn) {
  expect_ok(R"(
    expect STACK1 7
    expect BINARY3 7
    expect TURN 1
    expect WINNER 0
    expect REFUSED off
    press TAKE2 3 times
    expect STACK2 4
    press RESET
    expect STACK2 7
    press TAKE1
    expect STACK1 6)");
}

TEST(NimChip, DoneActsOnRelease) {
  expect_ok(R"(
    setup mode two-players
    press TAKE1
    hold DONE
    expect TURN 1 within 0s
    release DONE
    expect TURN 2 within 0s)");
}

TEST(NimChip, ARefusedButtonChangesNothing) {
  for (const char* presses : {"press DONE", "press TAKE1", "press TAKE3\npress TAKE2",
                              "press TAKE3\npress TAKE3", "pace 0s\nhold TAKE2\nhold TAKE3"}) {
    expect_ok(fmt::format(R"(
      setup stacks 0,2,1
      bounce 0s
      {}
      expect REFUSED on
      expect STACK1 0 within 0s
      expect STACK2 2 within 0s
      expect TURN 1 within 0s)",
                          presses));
  }
}

TEST(NimChip, APieceAndDoneAtOneMomentAreBothRefused) {
  expect_ok(R"(
    setup stacks 2
    bounce 0s
    press TAKE1
    hold DONE
    pace 0s
    release DONE
    hold TAKE1
    expect REFUSED on
    expect STACK1 1 within 0s
    expect TURN 1 within 0s)");
}

TEST(NimChip, TheMachineTakesPiecesOneByOneAndIgnoresTheButtonsMeanwhile) {
  expect_ok(R"(
    pace 50ms
    set SECOND on
    expect STACK1 6
    wait 150ms
    expect STACK1 6 within 0s
    expect STACK1 5
    press TAKE1
    expect REFUSED on
    expect TURN 1 within 3s
    expect STACK1 0 within 0s
    expect STACK2 7 within 0s)");
}

TEST(NimChip, TheSwitchesCountUntilTheFirstPiece) {
  expect_ok(R"(
    setup stacks 2
    set MISERE on
    expect RULE on
    press TAKE1
    set MISERE off SECOND on TWO on
    press TAKE1
    expect WINNER 2
    expect TURN 0
    press DONE
    expect WINNER 2 within 0s
    press RESET
    expect RULE off
    expect TURN 2
    expect STACK1 steady)");
}

TEST(NimChip, ABouncingButtonCountsOnce) {
  expect_ok(R"(
    bounce 15ms
    pace 41ms
    press TAKE3 for 40ms 6 times
    wait 100ms
    expect STACK3 1 within 0s)");
}

TEST(NimChip, PlaysAtItsTrueClock) {
  const char* script = R"(
    setup stacks 1,2
    pace 30ms
    press TAKE2
    press DONE
    expect STACK1 0
    expect TURN 1)";
  EXPECT_EQ(test::run_script(machine(), script, true), "ok");
}

}  // namespace
}  // namespace gamechip::nim
