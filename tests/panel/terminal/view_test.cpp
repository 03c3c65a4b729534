#include "panel/terminal/view.hpp"

#include <gmock/gmock.h>

#include "machines/registry/registry.hpp"
#include "support/text/unicode.hpp"
#include "testing/files.hpp"

namespace gamechip::panel::terminal {
namespace {

using namespace std::chrono_literals;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class TerminalView : public testing::Test {
 protected:
  /// Ppm, with the person to move and a 5 to play.
  void start_game() {
    workspace_.open(find_machine("ppm"), {{"code", "D5"}, {"digits", "5123"}});
    view_.press(kEscape);
    type("\n");
    wait(3s);
  }

  void type(std::string_view keys) {
    for (const char key : keys) view_.press(static_cast<Key>(key));
  }

  void wait(Duration length) {
    for (; length > 0s; length -= 50ms) view_.advance(50ms);
  }

  std::string screen(int width = 80, int height = 24) {
    const Canvas canvas(width, height);
    view_.draw(canvas);
    std::string text;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) append_utf8(text, canvas.at(x, y).glyph);
      text += '\n';
    }
    return text;
  }

  std::string read(std::string_view part) const { return workspace_.session()->board().read(part); }

  Workspace workspace_;
  View view_{workspace_};
};

TEST_F(TerminalView, AsksForAMachineUntilOneIsChosen) {
  view_.press(kEscape);
  EXPECT_THAT(screen(), HasSubstr("Choose a machine"));
  view_.press(kDown);
  view_.press(kUp);
  type("\n");
  ASSERT_NE(workspace_.session(), nullptr);
  EXPECT_EQ(&workspace_.game()->machine(), all_machines().front());
}

TEST_F(TerminalView, SpaceHoldsAButtonForAChord) {
  start_game();
  type(" f a");
  wait(1s);
  EXPECT_EQ(read("BUTTONS"), "9");
  EXPECT_THAT(screen(), ContainsRegex(">a< +\\(s\\) +\\(d\\) +>f<"));
  type("af");
  wait(1s);
  EXPECT_EQ(read("BUTTONS"), "0");
}

TEST_F(TerminalView, EveryFlipOfASwitchCountsHoweverFastItIsTyped) {
  start_game();
  type("3333222");
  wait(1s);
  EXPECT_EQ(read("TRD"), "4");
}

TEST_F(TerminalView, ArrowsMoveThroughTheGridOfActions) {
  start_game();
  view_.press(kRight);
  view_.press(kDown);
  EXPECT_THAT(screen(), HasSubstr(">PD2 + 5 = 5<"));
  for (int row = 0; row < 2; ++row) view_.press(kUp);
  EXPECT_THAT(screen(), HasSubstr(">New game<"));
}

TEST_F(TerminalView, GivesTheReasonForABadMove) {
  start_game();
  type(":Q7\n");
  wait(50ms);
  EXPECT_THAT(screen(), HasSubstr("A move is d0 to d3"));
  EXPECT_FALSE(view_.has_quit());
}

TEST_F(TerminalView, StepsAndHidesSecretsUntilAsked) {
  start_game();
  type("PI");
  const std::uint64_t clocks = workspace_.session()->board().clocks();
  type("CC");
  wait(1s);
  EXPECT_THAT(screen(), HasSubstr(fmt::format("clock {};", clocks + 2)));
  EXPECT_THAT(screen(), HasSubstr(">1 P1 thinks<"));
  EXPECT_THAT(screen(100, 200), ContainsRegex(" Code hidden"));
  type("X");
  EXPECT_THAT(screen(100, 200), ContainsRegex(" Code D5"));
}

TEST_F(TerminalView, ScrollsFromTheRulesToTheKeys) {
  start_game();
  type("?");
  EXPECT_THAT(screen(), HasSubstr("The rules of Ppm"));
  for (int page = 0; page < 9; ++page) view_.press(kPageDown);
  EXPECT_THAT(screen(), AllOf(HasSubstr("Quit, as Ctrl-C"), Not(HasSubstr("The rules of"))));
}

TEST_F(TerminalView, ChangesASettingFromTheMenu) {
  start_game();
  type("M\n\t\n");
  EXPECT_EQ(workspace_.game()->settings().get("version"), "2");
  EXPECT_THAT(screen(), HasSubstr("Press BTN3 four times"));
}

TEST_F(TerminalView, AsksBeforeItReplacesAFile) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("mine.jsonl", "precious");
  start_game();
  type("S\x15" + path + "\n\n");
  EXPECT_EQ(test::read_file(path), "precious");
  type("S\x15" + path + "\n\t\n");
  EXPECT_THAT(test::read_file(path), HasSubstr(R"("game":"ppm")"));
}

TEST_F(TerminalView, KeepsTheGameWhenAFileCannotBeLoaded) {
  start_game();
  type("Ono-such-file\n");
  EXPECT_THAT(screen(), AllOf(HasSubstr("no-such-file"), HasSubstr("Your digit is 5")));
}

TEST_F(TerminalView, ALongMessageDoesNotHideTheBoard) {
  start_game();
  type("O" + std::string(200, 'x') + "/" + std::string(100, 'y') + "\n");
  EXPECT_THAT(screen(), AllOf(HasSubstr("yyyy"), HasSubstr("Position displays")));
}

TEST(TerminalGuide, BareNumbersComeWithTheirGroupsTitle) {
  GuideView guide;
  guide.set_guide({.groups = {{"Take", 2, {{"1-1", "1", ""}, {"1-2", "2", ""}}}}});
  const Canvas canvas(20, 1);
  guide.draw(canvas);
  std::string row;
  for (int x = 0; x < 13; ++x) append_utf8(row, canvas.at(x, 0).glyph);
  EXPECT_EQ(row, "Take: [1] [2]");
}

TEST_F(TerminalView, DrawsEveryMachineAndPageAtAnySize) {
  for (const Machine* machine : all_machines()) {
    workspace_.open(*machine, {});
    for (const std::string_view keys : {"", "?", "L", "I", "M", ":"}) {
      view_.press(kEscape);
      type(keys);
      for (const int size : {0, 1, 2, 7}) screen(size, size);
      EXPECT_THAT(screen(), HasSubstr(machine->about().title)) << keys;
    }
  }
}

}  // namespace
}  // namespace gamechip::panel::terminal
