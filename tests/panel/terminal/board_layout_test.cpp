#include "panel/terminal/board_layout.hpp"

#include <gmock/gmock.h>

#include "boards/board.hpp"

namespace gamechip::panel::terminal {
namespace {

bool overlap(const sim::Place& a, const sim::Place& b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

sim::Wiring wiring_of(std::string_view board) {
  return std::ranges::find(boards::built_in_boards(), board, &boards::Board::name)->wiring;
}

const sim::Part& part_named(const sim::Wiring& wiring, std::string_view name) {
  return *std::ranges::find(wiring.parts, name, &sim::Part::name);
}

TEST(BoardLayout, EveryBoardFitsTheWidthOfAnyWindowWithNoOverlap) {
  for (const boards::Board& board : boards::built_in_boards()) {
    for (const auto& [width, height] : {std::pair{78, 21}, {118, 37}, {200, 50}}) {
      const std::vector<sim::Part> parts = fit_board(board.wiring, width, height).parts;
      for (auto part = parts.begin(); part != parts.end(); ++part) {
        SCOPED_TRACE(testing::Message() << board.name << ' ' << part->name << ' ' << width);
        EXPECT_LE(part->place.x + part->place.width, width);
        EXPECT_TRUE(is_display(*part) || part->place.width > 0);
        EXPECT_TRUE(std::none_of(parts.begin(), part, [&](const sim::Part& earlier) {
          return overlap(earlier.place, part->place);
        }));
      }
    }
  }
}

TEST(BoardLayout, ALargeWindowKeepsTheRealPlacesAndPutsTheMonitorBeside) {
  const sim::Wiring real = wiring_of("basys3");
  const sim::Wiring shown = fit_board(real, 200, 40);
  EXPECT_EQ(part_named(shown, "SW").place.y, part_named(real, "SW").place.y);
  EXPECT_GT(part_named(shown, "MONITOR").place.x, real.width);
  EXPECT_EQ(part_named(shown, "MONITOR").place.height, 20);
}

TEST(BoardLayout, ASmallWindowDropsUnusedPartsAndShortensLabels) {
  sim::Wiring real = wiring_of("basys3");
  for (sim::Part& part : real.parts) {
    for (sim::Element& element : part.elements) element.unused = part.name == "LD";
  }
  const sim::Wiring shown = fit_board(real, 78, 21);
  EXPECT_EQ(part_named(shown, "LD").place.width, 0);
  EXPECT_EQ(part_named(shown, "SW").caption, "SW");
  EXPECT_EQ(part_named(shown, "SW").elements.front().name, "15");
}

}  // namespace
}  // namespace gamechip::panel::terminal
