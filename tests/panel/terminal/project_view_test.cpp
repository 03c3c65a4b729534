#include <gmock/gmock.h>

#include "panel/counter_project.hpp"
#include "panel/terminal/view.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::panel::terminal {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

TEST(ProjectInTerminal, IsPlayedAndInspectedInTheSmallestWindowSlow) {
  const test::CounterProject folder;
  Workspace workspace;
  workspace.open_project(folder.builder());
  View view(workspace);
  const auto screen = [&] {
    const Canvas canvas(80, 24);
    view.draw(canvas);
    std::string text;
    for (int cell = 0; cell < 80 * 24; ++cell)
      append_utf8(text, canvas.at(cell % 80, cell / 80).glyph);
    return text;
  };
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Basys 3"), HasSubstr("speed 100%"),
                                       HasSubstr("[0]"), HasSubstr("up:BTNU")));

  // A key that repeats holds its button, and the button comes up once the repeats stop.
  const sim::Board& board = workspace.require_session().board();
  for (int repeat = 0; repeat < 6; ++repeat) {
    view.press(kUp);
    view.advance(30ms);
    EXPECT_EQ(board.read("BTNU"), "on");
  }
  view.advance(100ms);
  EXPECT_EQ(board.read("BTNU"), "off");

  for (const char key : std::string_view("/coun\n")) view.press(static_cast<Key>(key));
  view.advance(1ms);
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("count"), Not(HasSubstr(" led "))));
  EXPECT_FALSE(workspace.require_session().waves().history().empty());
}

}  // namespace
}  // namespace gamechip::panel::terminal
