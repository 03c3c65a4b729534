#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

void pulse_for_a_while(sim::Board& board, const char* pin, Duration on, Duration period) {
  for (const Duration end = board.now() + 50ms; board.now() < end;) {
    board.strap(pin, 1);
    board.run_for(on);
    board.strap(pin, 0);
    board.run_for(period - on);
  }
}

TEST(Leds, ADimmedLedIsOnButFainter) {
  test::Bench bench(
      {{"led", 1}},
      {.kind = "leds", .name = "L", .wires = {{"lamps", "led"}}, .elements = {{"L0"}}});
  pulse_for_a_while(bench, "led", 200ns, 2us);
  EXPECT_EQ(bench.read("L0"), "on");
  EXPECT_EQ(bench.parts()[0].device->look(bench.now()).levels.at(0), 161);
  bench.run_for(25ms);
  EXPECT_EQ(bench.read("L0"), "off");
  pulse_for_a_while(bench, "led", 10ns, 1ms);
  EXPECT_EQ(bench.read("L0"), "off");
}

TEST(RgbLeds, MixTheirColours) {
  test::Bench bench({{"r", 2}, {"g", 2}, {"b", 2}},
                    {.kind = "rgb_leds",
                     .name = "RGB",
                     .wires = {{"red", "r"}, {"green", "g"}, {"blue", "b"}},
                     .elements = {{"LD17"}, {"LD16"}}});
  bench.strap("r", 0b10);
  bench.strap("g", 0b10);
  bench.run_for(50ms);
  EXPECT_EQ(bench.read("RGB"), "yellow off");
  pulse_for_a_while(bench, "b[0]", 100us, 1ms);
  EXPECT_EQ(bench.read("LD16"), "blue");
  EXPECT_THAT(bench.parts()[0].device->look(bench.now()).levels,
              testing::ElementsAre(255, 255, 0, 0, 0, 161));
}

}  // namespace
}  // namespace gamechip::devices
