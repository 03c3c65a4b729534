#include <gmock/gmock.h>

#include <bit>

#include "devices/bare_pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A host that reads the data on each fall of the clock, and changes its own while the clock is
/// low.
class Ps2Host : public test::Bench {
 public:
  Ps2Host()
      : Bench({{"clock", 1}, {"data", 1}, {"pull_clock", 1}, {"pull_data", 1}},
              {.kind = "keyboard",
               .name = "KEYBOARD",
               .wires = {{"clock_in", "clock"},
                         {"clock_drive", "pull_clock"},
                         {"data_in", "data"},
                         {"data_drive", "pull_data"}}}) {
    run_for(1us);
  }

  /// The bytes that begin within that time.
  std::vector<int> listen(Duration length = 20ms) {
    std::vector<int> bytes;
    for (const Duration end = now() + length; await_clock(false, end);) {
      unsigned frame = data_.value();
      for (int bit = 1; bit <= 10; ++bit) frame |= next_bit() << bit;
      await_clock(true, now() + 50us);
      EXPECT_EQ(frame & 0x401, 0x400) << "the start and stop bits";
      EXPECT_EQ(std::popcount(frame & 0x3FE) % 2, 1) << "the parity";
      bytes.push_back(static_cast<int>(frame >> 1 & 0xFF));
    }
    return bytes;
  }

  /// Returns the reply.
  std::vector<int> command(unsigned byte, bool spoil_parity = false) {
    strap("pull_clock", 1);
    run_for(100us);
    strap("pull_data", 1);
    strap("pull_clock", 0);
    const unsigned frame = byte | ((std::popcount(byte) % 2 == 0) != spoil_parity ? 0x300 : 0x200);
    for (int bit = 0; bit < 10; ++bit) {
      EXPECT_TRUE(await_clock(true, now() + 50us) && await_clock(false, now() + 15ms));
      strap("pull_data", ~frame >> bit & 1);
    }
    EXPECT_EQ(next_bit(), 0) << "the acknowledgement";
    await_clock(true, now() + 50us);
    return listen();
  }

  unsigned next_bit() {
    EXPECT_TRUE(await_clock(true, now() + 50us) && await_clock(false, now() + 50us));
    return data_.value();
  }

  void tap(std::string_view name) {
    key("KEYBOARD", name, true);
    key("KEYBOARD", name, false);
  }

 private:
  bool await_clock(bool level, Duration end) {
    while (clock_.high() != level && now() < end) run_for(5us);
    return clock_.high() == level;
  }

  sim::Signal clock_ = chip().signal("clock");
  sim::Signal data_ = chip().signal("data");
};

TEST(Keyboard, SendsMakeAndBreakCodes) {
  Ps2Host host;
  host.key("KEYBOARD", "KeyA", true);
  EXPECT_EQ(host.read("KEYBOARD"), "KeyA");
  host.key("KEYBOARD", "a", false);
  EXPECT_THAT(host.listen(), ElementsAre(0x1C, 0xF0, 0x1C));
  host.tap("ArrowUp");
  EXPECT_THAT(host.listen(), ElementsAre(0xE0, 0x75, 0xE0, 0xF0, 0x75));
  host.tap("F7");
  EXPECT_THAT(host.listen(), ElementsAre(0x83, 0xF0, 0x83));
  host.tap("Pause");
  EXPECT_THAT(host.listen(), ElementsAre(0xE1, 0x14, 0x77, 0xE1, 0xF0, 0x14, 0xF0, 0x77));
  EXPECT_THROW(host.tap("Hyper"), InputError);
}

TEST(Keyboard, RepeatsTheLastKeyWhileItIsHeld) {
  Ps2Host host;
  host.key("KEYBOARD", "W", true);
  host.key("KEYBOARD", "D", true);
  EXPECT_THAT(host.listen(490ms), ElementsAre(0x1D, 0x23));
  EXPECT_EQ(host.listen(1s), std::vector(11, 0x23));
  host.key("KEYBOARD", "D", false);
  EXPECT_THAT(host.listen(1s), ElementsAre(0xF0, 0x23));

  EXPECT_THAT(host.command(0xF3), ElementsAre(0xFA));
  EXPECT_THAT(host.command(0x00), ElementsAre(0xFA));
  host.key("KEYBOARD", "S", true);
  EXPECT_EQ(host.listen(1240ms).size(), 1 + 30);
}

TEST(Keyboard, TypesTextWithShift) {
  Ps2Host host;
  host.type("KEYBOARD", "a!\n");
  EXPECT_THAT(host.listen(1s),
              ElementsAre(0x1C, 0xF0, 0x1C, 0x12, 0x16, 0xF0, 0x16, 0xF0, 0x12, 0x5A, 0xF0, 0x5A));
  EXPECT_THROW(host.type("KEYBOARD", "aé"), InputError);
  EXPECT_THAT(host.listen(200ms), IsEmpty());
}

TEST(Keyboard, ObeysTheHost) {
  Ps2Host host;
  EXPECT_THAT(host.command(0xEE), ElementsAre(0xEE));
  EXPECT_THAT(host.command(0xF2), ElementsAre(0xFA, 0xAB, 0x83));
  EXPECT_THAT(host.command(0xFE), ElementsAre(0x83));
  EXPECT_THAT(host.command(0xF0), ElementsAre(0xFA));
  EXPECT_THAT(host.command(0x00), ElementsAre(0xFA, 0x02));
  EXPECT_THAT(host.command(0xED), ElementsAre(0xFA));
  EXPECT_THAT(host.command(0x06), ElementsAre(0xFA));
  EXPECT_EQ(host.read("KEYBOARD"), "[Num Lock] [Caps Lock]");

  EXPECT_THAT(host.command(0xF5), ElementsAre(0xFA));
  host.tap("A");
  EXPECT_THAT(host.listen(), IsEmpty());
  EXPECT_THAT(host.command(0xFF), ElementsAre(0xFA));
  EXPECT_THAT(host.listen(500ms), ElementsAre(0xAA));
  EXPECT_EQ(host.read("KEYBOARD"), "");
  host.tap("A");
  EXPECT_THAT(host.listen(), ElementsAre(0x1C, 0xF0, 0x1C));
  EXPECT_THAT(host.warnings(), IsEmpty());
}

TEST(Keyboard, AsksAgainForABadCommand) {
  Ps2Host host;
  EXPECT_THAT(host.command(0xF4, true), ElementsAre(0xFE));
  EXPECT_THAT(host.command(0x12), ElementsAre(0xFE));
  EXPECT_THAT(host.warnings(), ElementsAre(HasSubstr("parity"), HasSubstr("0x12 is not")));
}

TEST(Keyboard, WaitsWhileTheHostHoldsTheClockAndSendsACutByteAgain) {
  Ps2Host host;
  host.tap("A");
  for (int bit = 0; bit < 4; ++bit) host.next_bit();
  host.strap("pull_clock", 1);
  EXPECT_THAT(host.listen(), IsEmpty());
  host.strap("pull_clock", 0);
  EXPECT_THAT(host.listen(), ElementsAre(0x1C, 0xF0, 0x1C));

  host.strap("pull_clock", 1);
  for (int i = 0; i < 100; ++i) host.tap("A");
  EXPECT_THAT(host.warnings(), ElementsAre(HasSubstr("keys are being lost")));
}

}  // namespace
}  // namespace gamechip::devices
