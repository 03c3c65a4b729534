#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "devices/bare_pins.hpp"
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

/// Eight digits, of which the right four show "12.34" for some of each millisecond.
sim::Look scan_half(Duration anode_time, Duration segment_time) {
  test::Bench bench({{"seg", 7}, {"dp", 1}, {"an", 8}},
                    {.kind = "digits",
                     .name = "D",
                     .wires = {{"segments", "seg"}, {"points", "dp"}, {"anodes", "an"}},
                     .elements = std::vector<sim::Element>(8)});
  constexpr std::array kShapes{0b1100110, 0b1001111, 0b1011011, 0b0000110};
  for (int turn = 0; turn < 100; ++turn) {
    bench.strap("seg", kShapes[turn % 4]);
    bench.strap("dp", turn % 4 == 2 ? 1 : 0);
    bench.strap("an", 1U << (turn % 4));
    bench.run_for(segment_time);
    bench.strap("seg", 0);
    bench.strap("dp", 0);
    bench.run_for(anode_time - segment_time);
    bench.strap("an", 0);
    bench.run_for(1ms - anode_time);
  }
  return bench.parts()[0].device->look(bench.now());
}

TEST(Digits, ReadTheSameHoweverShortTheirTurnIs) {
  const sim::Look bright = scan_half(1ms, 1ms);
  EXPECT_EQ(bright.text, "    12.34");
  EXPECT_EQ(bright.levels.at(8 * 7 + 5), 255);
  for (const sim::Look& dim : {scan_half(30us, 30us), scan_half(1ms, 50us)}) {
    EXPECT_EQ(dim.text, bright.text);
    EXPECT_EQ(dim.levels.at(8 * 7 + 5), 178);
  }
  EXPECT_EQ(scan_half(100ns, 100ns).text, "        ");
}

TEST(Digits, WorkWithoutAnodes) {
  test::Bench bench({{"hex", 14}, {"dp", 2}}, {.kind = "digits",
                                               .name = "D",
                                               .wires = {{"segments", "hex"}, {"points", "dp"}},
                                               .elements = {{"HEX1"}, {"HEX0"}}});
  bench.strap("hex", 0b1100110'1011011);
  bench.strap("dp", 0b10);
  bench.run_for(50ms);
  EXPECT_EQ(bench.read("D"), "4.2");
  EXPECT_EQ(bench.read("HEX0"), "2");
}

}  // namespace
}  // namespace gamechip::devices
