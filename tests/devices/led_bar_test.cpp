#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"

namespace gamechip::devices {
namespace {

TEST(LedBar, ReadsAsItsHeightUnlessItHasAGap) {
  test::Bench bar({{"lamps", 4}}, {.kind = "bar",
                                   .name = "BAR",
                                   .wires = {{"lamps", "lamps"}},
                                   .elements = {{"4"}, {"3"}, {"2"}, {"1"}}});
  for (const auto& [lamps, reading] :
       {std::pair{0b0000, "0"}, {0b1111, "4"}, {0b0101, "?"}, {0b1110, "?"}, {0b0111, "3"}}) {
    bar.strap("lamps", lamps);
    bar.run_for(std::chrono::milliseconds(50));
    EXPECT_EQ(bar.read("BAR"), reading);
  }
  EXPECT_THAT(bar.parts()[0].device->look(bar.now()).levels,
              testing::ElementsAre(0, 255, 255, 255));
}

}  // namespace
}  // namespace gamechip::devices
