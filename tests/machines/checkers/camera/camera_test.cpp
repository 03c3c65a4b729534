#include <gmock/gmock.h>

#include "machines/checkers/camera/camera_block.hpp"
#include "machines/checkers/camera/rendered_game.hpp"

namespace gamechip::checkers {
namespace {

TEST(CheckersCamera, TheCircuitMeasuresAsItsModelDoes) {
  CameraBlock block;
  Random random(1);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    // The last is at the camera's full size, where gaps need more than one word.
    const int scale = seed == 5 ? 2 : 1;
    Corners corners = Room(seed).corners;
    if (scale == 2) corners = {{{400, 300}, {630, 310}, {620, 470}, {390, 460}}};
    const SampleList list(Perspective(corners), scale * Room::kWidth, scale * Room::kHeight);
    for (int again = 0; again < 2; ++again) {
      sim::Picture noise(scale * Room::kWidth, scale * Room::kHeight);
      for (sim::Colour& pixel : noise.pixels) pixel = random.below(1U << 24);
      EXPECT_EQ(block.measure(list, noise),
                list.measure([&](int x, int y) { return noise.at(x, y); }));
    }
  }
}

TEST(CheckersCamera, EachPatchIsOfItsOwnSquare) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Perspective perspective(Room(seed).corners);
    const SampleList list(perspective, Room::kWidth, Room::kHeight);
    const Patches patches = list.patches(list.measure([&](int x, int y) {
      const Point at = perspective.on_board({x + 0.5, y + 0.5});
      return to_colour({30 * std::floor(at.x), 30 * std::floor(at.y), 100});
    }));
    for (int cell = 0; cell < kCells; ++cell) {
      EXPECT_NEAR(patches[cell].colour[0], 30 * cell_at(cell).x, 2);
      EXPECT_NEAR(patches[cell].colour[1], 30 * cell_at(cell).y, 2);
      EXPECT_NEAR(patches[cell].colour[2], 100, 2);
    }
  }
}

TEST(CheckersCamera, RefusesCornersThatFitNoBoard) {
  for (const char* corners :
       {"1,2,3", "0,0,99,0,99,99,0,x", "0,0,99,0,99,99,0,nan", "0,0,0,99,99,99,99,0",
        "0,0,99,0,0,99,99,99", "0,0,999,0,999,99,0,99", "0,0,4,0,4,4,0,4"})
    EXPECT_THROW(SampleList(Perspective(parse_corners(corners)), 320, 240), InputError) << corners;
}

TEST(CheckersCamera, ReadsRenderedGamesPromptlyAndNeverWrongly) {
  for (const std::uint64_t seed : {3, 5, 7, 11, 32}) {
    const GameSeen game = RenderedGame(seed).play();
    EXPECT_EQ(game.prompt, game.moves) << seed;
    EXPECT_EQ(game.wrong, 0) << seed;
  }
}

}  // namespace
}  // namespace gamechip::checkers
