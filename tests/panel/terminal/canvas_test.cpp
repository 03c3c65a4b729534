#include "panel/terminal/canvas.hpp"

#include <gmock/gmock.h>

namespace gamechip::panel::terminal {
namespace {

using testing::ElementsAre;

std::u32string row_of(const Canvas& canvas, int y) {
  std::u32string row;
  for (int x = 0; x < canvas.width(); ++x) row += canvas.at(x, y).glyph;
  return row;
}

TEST(Canvas, AWindowDropsWhatFallsOutsideItOrItsParents) {
  const Canvas whole(8, 2);
  whole.window({2, 1, 4, 5}).window({-1, 0, 20, 2}).write(0, 0, "abcdefg");
  whole.window({2, 1, 4, 5}).write(0, 1, "below");
  whole.window({3, 0, -2, 1}).write(0, 0, "none");
  EXPECT_EQ(row_of(whole, 0), U"        ");
  EXPECT_EQ(row_of(whole, 1), U"  bcde  ");
}

TEST(Canvas, TakesACellForEachCharacterInAnyEncoding) {
  Canvas canvas(5, 2);
  EXPECT_EQ(canvas.write(0, 0, "é●x"), 3);
  EXPECT_EQ(canvas.write(0, 1, "caf\xE9"), 4);
  EXPECT_EQ(row_of(canvas, 0), U"é●x  ");
  EXPECT_EQ(row_of(canvas, 1), U"caf\uFFFD ");
}

TEST(Wrap, BreaksAtSpacesOrElseAnywhere) {
  EXPECT_THAT(wrap("one two  three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(wrap("ééééé x", 3), ElementsAre("ééé", "éé", "x"));
  EXPECT_THAT(wrap("ab", -4), ElementsAre("a", "b"));
  EXPECT_THAT(wrap("", 5), ElementsAre());
}

}  // namespace
}  // namespace gamechip::panel::terminal
