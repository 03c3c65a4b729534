// The chip's behaviour, seen at its pins alone.

#include <gtest/gtest.h>

#include "machines/tictactoe/machine.hpp"
#include "testing/board_script.hpp"
#include "testing/files.hpp"

namespace gamechip::tictactoe {
namespace {

std::string run(const std::string& script) { return test::run_script(machine(), script); }

std::string for_two(const std::string& script) { return run("setup mode two-players\n" + script); }

std::string enter(std::string_view cells) {
  std::string script;
  for (const char cell : cells) script += fmt::format("press KEY{}\npress HASH\n", cell);
  return script;
}

constexpr const char* kEmptyBoard =
    "expect MATRIX ..Y..Y../..Y..Y../YYYYYYYY/..Y..Y../..Y..Y../YYYYYYYY/..Y..Y../..Y..Y..\n";

TEST(TicTacToeChip, PlaysTheExample) {
  EXPECT_EQ(run(test::read_file(test::source_path("examples/tictactoe/double-threat.script"))),
            "ok");
}

TEST(TicTacToeChip, DrawsNoughtsGreenAndCrossesRed) {
  EXPECT_EQ(for_two(kEmptyBoard + enter("168") + R"(
    expect MATRIX G.Y..Y../.GY..Y../YYYYYYYY/..Y..Y.R/..Y..YR./YYYYYYYY/..YG.Y../..Y.GY..
    expect LCD "2P mode / Player 2's turn"
    expect USER on)"),
            "ok");
}

TEST(TicTacToeChip, APickBlinksAndCanBeChangedUntilItIsEntered) {
  EXPECT_EQ(for_two(R"(
    press KEY1
    expect ROW1 YYY..Y..
    expect ROW1 blinking 2Hz
    press KEY9
    expect ROW1 steady
    press HASH
    expect ROW1 ..Y..Y..
    expect ROW8 ..Y..Y.G
    expect MATRIX steady)"),
            "ok");
}

TEST(TicTacToeChip, ARefusedKeyChangesNothing) {
  for (const std::string keys : {"press HASH\n", "press KEY0\n", "press KEY1\npress HASH\n"}) {
    EXPECT_EQ(for_two(enter("1") + keys + R"(
      expect REFUSED on
      expect LCD "2P mode  Refused / Player 2's turn"
      expect ROW1 G.Y..Y..
      expect MATRIX steady
      press KEY2
      expect REFUSED off)"),
              "ok")
        << keys;
  }
}

TEST(TicTacToeChip, StarStartsAgainAndOnAnEmptyBoardSwitchesTheMode) {
  EXPECT_EQ(run(enter("1") + "press STAR\n" + kEmptyBoard + R"(
    expect LCD "1P mode / Your turn"
    press STAR
    expect LCD "2P mode / Player 1's turn"
    press KEY0
    expect STATUS "Player 2's turn"
    press STAR
    expect LCD "1P mode / Your turn")"),
            "ok");
}

TEST(TicTacToeChip, OnlyTheWinningLineBlinksAndTheGameStaysOver) {
  EXPECT_EQ(for_two(enter("142596") + R"(
    expect STATUS "Player 2 wins"
    expect ROW4 blinking 2Hz
    expect ROW1 steady
    expect ROW7 steady)" +
                    ("\n" + enter("3")) + R"(
    expect REFUSED on
    expect ROW1 G.YG.Y..
    expect STATUS "Player 2 wins")"),
            "ok");
}

TEST(TicTacToeChip, AWinOnTheNinthMoveIsNotADraw) {
  EXPECT_EQ(for_two(enter("123456879") + "expect STATUS \"Player 1 wins\"\nexpect WIN on"), "ok");
  EXPECT_EQ(for_two(enter("123546879") + "expect STATUS Draw\nexpect WIN off"), "ok");
}

/// A second * would switch the mode back, and a lost one would leave it.
TEST(TicTacToeChip, ABouncingKeyCountsOnceAtAnyPointOfTheScan) {
  std::string script = "bounce 15ms\npace 101ms\n";
  for (int round = 0; round < 16; ++round) {
    script += R"(press STAR for 35ms
                 expect MODE "2P mode" within 100ms
                 press STAR for 300ms
                 expect MODE "1P mode" within 0s
                 )";
  }
  EXPECT_EQ(run(script), "ok");
}

TEST(TicTacToeChip, AKeyIsIgnoredWhileAnotherIsDown) {
  EXPECT_EQ(for_two(R"(
    hold KEY5
    press KEY1
    press HASH
    release KEY5
    expect LCD "2P mode   Cell 5 / Player 1's turn" within 0s)"),
            "ok");
}

TEST(TicTacToeChip, PlaysAtItsTrueClock) {
  const std::string script = "pace 30ms\n" + enter("1") + R"(
    expect ROW1 G.Y..Y..
    expect ROW4 ..Y.RY..
    expect LCD "1P mode / Your turn")";
  EXPECT_EQ(test::run_script(machine(), script, true), "ok");
}

}  // namespace
}  // namespace gamechip::tictactoe
