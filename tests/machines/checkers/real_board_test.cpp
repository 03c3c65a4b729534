#include <gmock/gmock.h>

#include "machines/checkers/camera/drawn_table.hpp"
#include "machines/checkers/test_table.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class CheckersRealBoard : public testing::Test {
 protected:
  void open(const std::string& fen) {
    table.emplace(TestTable::Changes{{"camera", "on"}, {"fen", fen}});
    wait(500ms);
  }

  /// As a panel does, it presses each move that the camera sees.
  void wait(Duration length) const {
    for (const Duration end = table->board().now() + length; table->board().now() < end;) {
      table->board().run_for(10ms);
      if (const std::string move = (*table)->take_sensed_action(); !move.empty()) table->act(move);
    }
  }

  /// Square 0 is beside the board.
  void drag(Square from, Square to) const {
    const auto pixel = [](Square square) {
      const Cell cell = square == 0 ? Cell{-1, 4} : cell_of(square, kBlack);
      const Point at = Perspective(kDrawnCorners).in_picture({cell.x + 0.5, cell.y + 0.5});
      return fmt::format("{:.0f},{:.0f}", at.x, at.y);
    };
    table->act(fmt::format("drag {} {}", pixel(from), pixel(to)));
    wait(1500ms);
  }

  std::vector<std::string> moves() const { return (*table)->record().moves; }
  Guide guide() const { return (*table)->guide(); }

  std::optional<TestTable> table;
};

TEST_F(CheckersRealBoard, BothSidesAreRealPiecesWithNoProjector) {
  open("B:W15,29:B1,11");
  drag(1, 6);
  EXPECT_EQ(guide().warning, "Refused: a capture is compulsory: 11x18.");
  drag(6, 1);
  drag(11, 18);
  EXPECT_THAT(guide().warning, HasSubstr("the captured piece on 15 must be removed"));
  EXPECT_THAT(moves(), testing::IsEmpty());
  drag(15, 0);
  EXPECT_EQ(guide().prompt, "Make the computer's move on the board: 29-25.");
  drag(29, 25);
  EXPECT_THAT(guide().prompt, HasSubstr("Your move"));
  EXPECT_THAT(moves(), ElementsAre("11x18", "29-25"));
}

TEST_F(CheckersRealBoard, ProjectedPiecesAreNotTakenForRealOnes) {
  open("B:W19,K32:B1,11");
  table->board().operate("PROJECT", true);
  wait(1s);
  drag(11, 15);
  EXPECT_EQ(guide().prompt, "The computer played 19x10: remove your piece from 15.");

  const auto picture = table->board().picture();
  const auto colour_on = [&](Square square, int inset) {
    const Cell cell = cell_of(square, kBlack);
    return sim::colour_name(picture->at(64 * cell.x + 32, 64 * cell.y + inset));
  };
  EXPECT_EQ(colour_on(10, 32), "green");
  EXPECT_EQ(colour_on(15, 3), "red");
  EXPECT_EQ(colour_on(15, 32), "black");
  EXPECT_EQ(colour_on(1, 32), "black");

  drag(15, 0);
  drag(1, 6);
  EXPECT_THAT(moves(), ElementsAre("11-15", "19x10", "1-6", "10x1"));
}

TEST_F(CheckersRealBoard, AProjectedPieceIsCapturedWithoutBeingRemoved) {
  open("B:W15,29:B11");
  table->board().operate("PROJECT", true);
  wait(1s);
  drag(11, 18);
  EXPECT_THAT(moves(), ElementsAre("11x18", "29-25"));
}

TEST_F(CheckersRealBoard, AMoveThatIsTakenBackIsNotReadAgain) {
  open("B:W29:B1");
  drag(1, 6);
  table->act("back");
  wait(2s);
  EXPECT_THAT(moves(), testing::IsEmpty());
  EXPECT_THAT(guide().prompt, HasSubstr("They differ on 1 and 6"));
  table->act("arrange");
  wait(1s);
  drag(1, 5);
  EXPECT_THAT(moves(), ElementsAre("1-5", "29-25"));
}

TEST_F(CheckersRealBoard, ALivePictureNeedsItsCornersAndMustKeepComing) {
  open("");
  table->board().locate("CAMERA").mounted->device->point_at(sim::Picture(320, 240));
  wait(200ms);
  EXPECT_THAT(guide().prompt, HasSubstr("corners have not been marked"));
  wait(3s);
  EXPECT_THAT(guide().prompt, HasSubstr("sends no pictures"));
  EXPECT_THROW(table->act("corners 0,0,0,99,99,99,99,0"), InputError);
  table->act("drawn-table");
  wait(1s);
  EXPECT_THAT(guide().prompt, HasSubstr("Your move"));
}

}  // namespace
}  // namespace gamechip::checkers
