#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

class TextDisplayTest : public testing::Test {
 protected:
  void begin_write(int column, int code) {
    bench.strap("a", column);
    bench.strap("d", code);
    bench.strap("w", 1);
  }

  void write(int column, int code, Duration pulse = 100ns) {
    begin_write(column, code);
    bench.run_for(pulse);
    bench.strap("w", 0);
  }

  test::Bench bench{
      {{"a", 4}, {"d", 7}, {"w", 1}},
      {.kind = "text", .name = "TEXT", .wires = {{"address", "a"}, {"data", "d"}, {"write", "w"}}}};
};

TEST_F(TextDisplayTest, KeepsEachCharacterWhereItWasWritten) {
  write(15, 'z');
  write(1, 'A');
  write(2, 0x1B);
  EXPECT_EQ(bench.read("TEXT"), "A?            z");
  EXPECT_THAT(bench.take_complaints(), testing::IsEmpty());
}

TEST_F(TextDisplayTest, DropsAShortPulse) {
  write(0, 'A', 99ns);
  EXPECT_EQ(bench.read("TEXT"), "");
  EXPECT_THAT(bench.take_complaints(),
              testing::ElementsAre(testing::HasSubstr("lasted 99 ns, and needs 100 ns")));
}

TEST_F(TextDisplayTest, DropsAPulseDuringWhichTheAddressMoves) {
  begin_write(0, 'A');
  bench.run_for(50ns);
  write(1, 'A');
  EXPECT_EQ(bench.read("TEXT"), "");
  EXPECT_THAT(bench.take_complaints(),
              testing::ElementsAre(testing::HasSubstr("changed during the write pulse")));
}

}  // namespace
}  // namespace gamechip::devices
