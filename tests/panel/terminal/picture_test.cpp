// A board's screen in a terminal, and a board as a picture.
#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "machines/registry/registry.hpp"
#include "panel/terminal/glyphs.hpp"
#include "panel/terminal/screenshot.hpp"
#include "panel/terminal/view.hpp"
#include "sim/script_runner.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::panel::terminal {
namespace {

using namespace std::chrono_literals;

class TerminalMonitor : public testing::Test {
 protected:
  TerminalMonitor() {
    workspace_.open(find_machine("checkers"), {{"player", "none"}, {"fen", "B:W32,K31:B11,K12"}});
    view_.press(kEscape);
  }

  /// One row of the monitor, in glyphs alone.
  std::string row(int y, int window_width = 80) {
    for (int i = 0; i < 10; ++i) view_.advance(50ms);
    const Canvas canvas(window_width, 24);
    view_.draw(canvas);
    std::string text;
    for (int x = 1; x <= 32; ++x) append_utf8(text, canvas.at(x, 1 + y).glyph);
    return text;
  }

  void drag_11_to_15() {
    view_.press(Click{10, 11, true});
    view_.press(Click{16, 10, false});
  }

  Workspace workspace_;
  View view_{workspace_};
};

TEST_F(TerminalMonitor, TellsEverythingApartWithoutColours) {
  EXPECT_EQ(row(0), "░░░░(gg)░░░░(GG)░░░░    ░░░░    ");
  EXPECT_EQ(row(10), "(RR)░░░░(rr)░░░░    ░░░░    ░░░░");
  EXPECT_EQ(row(11), " 12 ░░░░+11+░░░░ 10 ░░░░ 9  ░░░░");
}

TEST_F(TerminalMonitor, MarksTheSquaresOfTheLastMove) {
  row(0);
  drag_11_to_15();
  EXPECT_EQ(row(9), "░░░░ 16 ░░░░*15*░░░░ 14 ░░░░ 13 ");
  EXPECT_EQ(row(11), " 12 ░░░░*11*░░░░ 10 ░░░░ 9  ░░░░");
}

TEST_F(TerminalMonitor, MarksTheSquaresOfTheHint) {
  workspace_.open(find_machine("checkers"), {{"fen", "B:W15:B11"}});
  row(0);
  view_.press('H');
  while (workspace_.require_game().guide().marks.empty()) std::this_thread::sleep_for(1ms);
  EXPECT_EQ(row(7), " 20 ░░░░ 19 ░░░░>18<░░░░ 17 ░░░░");
  EXPECT_EQ(row(11), " 12 ░░░░>11<░░░░ 10 ░░░░ 9  ░░░░");
}

TEST_F(TerminalMonitor, ADragMovesAPieceOnlyWhileTheBoardIsShown) {
  row(0, 60);
  EXPECT_FALSE(view_.wants_mouse());
  drag_11_to_15();
  EXPECT_EQ(row(8), "░░░░    ░░░░    ░░░░    ░░░░    ");

  EXPECT_TRUE(view_.wants_mouse());
  drag_11_to_15();
  EXPECT_EQ(row(8), "░░░░    ░░░░(rr)░░░░    ░░░░    ");
}

TEST(Screenshot, IsTheMonitorsWholePicture) {
  const Machine& machine = find_machine("checkers");
  const auto table = machine.open(Settings(machine.settings()));
  EXPECT_TRUE(screenshot(table->board()).pixels == table->board().picture()->pixels);
}

TEST(Screenshot, ShowsTheDevicesOfABoardWithNoMonitor) {
  const Machine& machine = find_machine("ppm");
  const auto table = machine.open(Settings(machine.settings()));
  const sim::Picture before = screenshot(table->board());
  EXPECT_GT(before.width, 10 * machine.wiring().height);
  table->board().operate("SW0", true);
  EXPECT_FALSE(screenshot(table->board()).pixels == before.pixels);
}

TEST(Screenshot, ShowsWhatBlinksLitWheneverItIsTaken) {
  const Machine& machine = find_machine("tictactoe");
  const auto table = machine.open(Settings(machine.settings()));
  sim::Board& board = table->board();
  sim::perform(board, sim::Script().wait(100ms).press("KEY5"));

  const sim::Picture first = screenshot(board);
  std::set<std::string> readings;
  for (int i = 0; i < 14; ++i) {
    readings.insert(board.read("MATRIX"));
    EXPECT_TRUE(screenshot(board).pixels == first.pixels) << i;
  }
  EXPECT_GE(readings.size(), 2);
}

TEST(Screenshot, HasADifferentShapeForEachCharacter) {
  std::set<std::vector<bool>> shapes;
  for (char32_t glyph = U' '; glyph <= U'_'; ++glyph) {
    std::vector<bool> dots(kGlyphWidth * kGlyphHeight);
    for (int i = 0; i < kGlyphWidth * kGlyphHeight; ++i) {
      dots[i] = has_dot(glyph, i % kGlyphWidth, i / kGlyphWidth);
    }
    EXPECT_TRUE(shapes.insert(dots).second) << static_cast<char>(glyph);
  }
}

}  // namespace
}  // namespace gamechip::panel::terminal
