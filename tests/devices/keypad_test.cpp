#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"
#include "testing/errors.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr std::string_view kCaps = "123456789*0#";

class KeypadBench : public test::Bench {
 public:
  explicit KeypadBench(std::string_view caps = kCaps)
      : Bench({{"rows_n", 4}, {"columns_n", 3}}, keypad(caps)) {}

  /// The columns that go low as each row is driven low, from the top.
  std::vector<int> scan() {
    run_for(sim::Bounce::kUsual);
    std::vector<int> seen;
    for (const int row : {0b0111, 0b1011, 0b1101, 0b1110}) {
      strap("rows_n", row);
      seen.push_back(chip().signal("columns_n").inverted().value());
    }
    return seen;
  }

 private:
  static sim::Part keypad(std::string_view caps) {
    sim::Part part{.kind = "keypad",
                   .name = "KEYPAD",
                   .wires = {{"rows", "rows_n", true}, {"columns", "columns_n", true}}};
    for (const char cap : caps) part.elements.push_back({{cap}, "", cap});
    return part;
  }
};

TEST(Keypad, EachKeyJoinsItsRowToItsColumn) {
  KeypadBench keypad;
  for (std::size_t key = 0; key < kCaps.size(); ++key) {
    std::vector<int> expected(4);
    expected[key / 3] = 0b100 >> key % 3;
    keypad.operate(kCaps.substr(key, 1), true);
    EXPECT_EQ(keypad.scan(), expected);
    EXPECT_EQ(keypad.read("KEYPAD"), kCaps.substr(key, 1));
    keypad.operate(kCaps.substr(key, 1), false);
    EXPECT_THAT(keypad.scan(), ElementsAre(0, 0, 0, 0));
  }
}

TEST(Keypad, ThreeCornersMakeAGhostOfTheFourth) {
  KeypadBench keypad;
  keypad.operate("1", true);
  keypad.operate("9", true);
  EXPECT_THAT(keypad.scan(), ElementsAre(0b100, 0, 0b001, 0));
  keypad.operate("3", true);
  EXPECT_THAT(keypad.scan(), ElementsAre(0b101, 0, 0b101, 0));
  EXPECT_EQ(keypad.read("7"), "off");
}

TEST(Keypad, KeysBounce) {
  KeypadBench keypad;
  keypad.strap("rows_n", 0);
  const sim::Signal column = keypad.chip().signal("columns_n[1]");
  keypad.operate("5", true);
  int edges = 0;
  for (bool was_high = false; keypad.now() < 4ms; keypad.run_for(1us)) {
    if (std::exchange(was_high, column.high()) != column.high()) ++edges;
  }
  EXPECT_GE(edges, 2);
  EXPECT_FALSE(column.high());
}

TEST(Keypad, NeedsAKeyAtEveryCrossing) {
  EXPECT_THAT([] { KeypadBench keypad("123"); },
              test::refuses("KEYPAD: 4 rows of 3 columns cannot have 3 keys"));
}

}  // namespace
}  // namespace gamechip::devices
