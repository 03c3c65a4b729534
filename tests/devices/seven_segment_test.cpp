#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "devices/catalog.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

/// A scanner that shows "1234" on active-low pins, with faults to order.
class ScannedDigits : public testing::Test {
 protected:
  static constexpr int kClockHz = 192'000;

  ScannedDigits() {
    mount_all(fake.board,
              {.parts = {{.kind = "digits",
                          .name = "D",
                          .wires = {{"segments", "seg_n", true}, {"anodes", "an_n", true}},
                          .elements = {{"D3"}, {"D2"}, {"D1"}, {"D0"}}}}});
  }

  void scan(int refresh_hz, int segment_lag = 0) {
    fake.chip.on_clock = [refresh_hz, segment_lag, segments = fake.chip.signal("seg_n").inverted(),
                          anodes = fake.chip.signal("an_n").inverted()](std::uint64_t clocks) {
      constexpr std::array kShapes{0b1100110, 0b1001111, 0b1011011, 0b0000110};
      const std::uint64_t slot = kClockHz / (4 * refresh_hz);
      anodes.write(1U << (clocks / slot % 4));
      segments.write(kShapes[(clocks + 4 * slot - segment_lag) / slot % 4]);
    };
    fake.board.run_for(200ms);
  }

  /// The levels that one segment takes over a while.
  std::set<int> levels_of(std::size_t lamp) {
    std::set<int> levels;
    for (int glance = 0; glance < 100; ++glance) {
      fake.board.run_for(1300us);
      levels.insert(fake.board.parts().front().device->look(fake.board.now()).levels[lamp]);
    }
    return levels;
  }

  static constexpr std::size_t kDarkSegment = 0;  // a of the 1
  static constexpr std::size_t kLitSegment = 1;   // b of the 1
  test::FakeBoard fake{{{"seg_n", 7, test::FakeChip::kOut}, {"an_n", 4, test::FakeChip::kOut}},
                       kClockHz};
};

TEST_F(ScannedDigits, AreSteadyAt48Hz) {
  scan(48);
  EXPECT_EQ(fake.board.read("D"), "1234");
  EXPECT_EQ(fake.board.read("D2"), "2");
  EXPECT_EQ(levels_of(kLitSegment), std::set{255});
  EXPECT_EQ(levels_of(kDarkSegment), std::set{0});
}

TEST_F(ScannedDigits, AreSteadyAtFasterRates) {
  for (const int hz : {60, 75, 100, 250, 1000}) {
    scan(hz);
    EXPECT_EQ(levels_of(kLitSegment), std::set{255}) << hz;
  }
}

TEST_F(ScannedDigits, FlickerAt10Hz) {
  scan(10);
  EXPECT_THAT(levels_of(kLitSegment), testing::IsSupersetOf({0, 255}));
}

TEST_F(ScannedDigits, GhostWhenTheSegmentsLag) {
  scan(48, 100);  // A tenth of each digit's turn shows its neighbour's shape.
  EXPECT_THAT(levels_of(kDarkSegment), testing::Each(testing::AnyOf(25, 26)));
  EXPECT_EQ(fake.board.read("D"), "1234");
}

TEST_F(ScannedDigits, WrongWiringIsNamed) {
  const sim::Part part{
      .kind = "digits", .name = "E", .wires = {{"segments", "seg_n[5:0]"}}, .elements = {{"E0"}}};
  EXPECT_THAT([&] { mount_all(fake.board, {.parts = {part}}); },
              test::refuses("E: segments needs 7 pins, but seg_n[5:0] has 6"));
}

}  // namespace
}  // namespace gamechip::devices
