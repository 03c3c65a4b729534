#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"
#include "testing/errors.hpp"

namespace gamechip::devices {
namespace {

sim::Wiring monitor_on(const std::string& clock) {
  return {.parts = {{.kind = "monitor",
                     .name = "MONITOR",
                     .wires = {{"clock", clock}, {"hsync", "h"}, {"vsync", "v"}, {"rgb", "rgb"}},
                     .view = {0, 0, 640, 480}}}};
}

class VgaMonitorTest : public testing::Test {
 protected:
  VgaMonitorTest() {
    const test::BarePins::Widths pins{{"h", 1}, {"v", 1}, {"rgb", 12}};
    board.add_domain("pixel_clk", std::make_unique<test::BarePins>(pins), 25'000'000);
  }

  sim::Board board{std::make_unique<test::BarePins>(test::BarePins::Widths{}), 1000};
};

TEST_F(VgaMonitorTest, ComplainsOnceOfADeadSignal) {
  mount_all(board, monitor_on("pixel_clk"));
  EXPECT_EQ(board.read("MONITOR"), "no signal");
  EXPECT_EQ(board.picture(), nullptr);
  EXPECT_THAT(board.take_complaints(),
              testing::ElementsAre(testing::HasSubstr("no vertical sync for 50 ms")));
}

TEST_F(VgaMonitorTest, NeedsItsClock) {
  EXPECT_THAT([&] { mount_all(board, monitor_on("vga_clk")); },
              test::refuses<InputError>("the chip has no clock"));
}

}  // namespace
}  // namespace gamechip::devices
