#include <gtest/gtest.h>

#include "devices/bare_pins.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

class MatrixBench : public test::Bench {
 public:
  MatrixBench()
      : Bench({{"rows", 8}, {"red_n", 8}, {"green_n", 8}},
              {.kind = "matrix",
               .name = "MATRIX",
               .wires = {{"rows", "rows"}, {"red", "red_n", true}, {"green", "green_n", true}},
               .elements = {{"1"}, {"2"}, {"3"}, {"4"}, {"5"}, {"6"}, {"7"}, {"8"}}}) {}

  /// Scans a red diagonal and a green right edge. The columns follow each row after `lag`.
  void scan(Duration each_row, Duration lag) {
    for (int step = 0; step < 64; ++step) {
      strap("rows", 0x80 >> step % 8);
      run_for(lag);
      strap("red_n", ~(0x80 >> step % 8));
      strap("green_n", ~1);
      run_for(each_row - lag);
    }
  }

  int red_level(int row, int column) const {
    return parts()[0].device->look(now()).levels.at(2 * (8 * row + column));
  }
};

TEST(LedMatrix, AFastScanShowsASteadyPicture) {
  MatrixBench matrix;
  matrix.scan(1ms, 0ms);
  EXPECT_EQ(matrix.read("MATRIX"),
            "R......G/.R.....G/..R....G/...R...G/....R..G/.....R.G/......RG/.......Y");
  EXPECT_EQ(matrix.read("3"), "..R....G");
  EXPECT_GT(matrix.red_level(1, 1), 240);
  EXPECT_EQ(matrix.red_level(1, 0), 0);
}

TEST(LedMatrix, ALazyScanShowsOnlyTheLatestRows) {
  MatrixBench matrix;
  matrix.scan(20ms, 0ms);
  EXPECT_EQ(matrix.read("1"), "........");
  EXPECT_EQ(matrix.read("8"), ".......Y");
}

TEST(LedMatrix, LateColumnsLeaveAGhostOfTheRowAbove) {
  MatrixBench matrix;
  matrix.scan(1ms, 200us);
  EXPECT_NEAR(matrix.red_level(1, 0), 255.0 / 5, 5);
}

}  // namespace
}  // namespace gamechip::devices
