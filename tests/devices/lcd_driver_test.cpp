// rtl/common/lcd_driver.sv against the model of the display.
#include <gmock/gmock.h>

#include "circuits/lcd_driver_fast.hpp"
#include "circuits/lcd_driver_slow.hpp"
#include "devices/catalog.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

/// Answers the driver as a block RAM would, one clock late.
class ScreenMemory final : public sim::Component {
 public:
  explicit ScreenMemory(const sim::Circuit& driver)
      : position_(driver.signal("position")), character_(driver.signal("character")) {}

  Duration update(Duration /*now*/) override {
    character_.write(output_);
    return sim::kNever;
  }
  bool wants_clock() const override { return output_ != text.at(position_.read()); }
  void clock() override { output_ = text.at(position_.read()); }

  std::string text = "The quick brown fox jumps over 1";

 private:
  sim::Signal position_, character_;
  char output_ = 0;
};

void expect_text_gets_through(std::unique_ptr<sim::Circuit> driver, std::int64_t clock_hz) {
  sim::Board board(std::move(driver), clock_hz);
  auto& memory = board.attach<ScreenMemory>(board.chip());
  mount_all(board, {.parts = {{.kind = "lcd",
                               .name = "LCD",
                               .wires = {{"rs", "lcd_rs"}, {"e", "lcd_e"}, {"data", "lcd_data"}},
                               .elements = {{"TOP"}, {"BOTTOM"}}}}});
  board.strap("reset", 1);
  board.run_clocks(1);
  board.strap("reset", 0);

  board.run_for(150ms);
  EXPECT_EQ(board.read("LCD"), "The quick brown / fox jumps over 1");
  memory.text = "0123456789ABCDEFghijklmnopqrstuv";
  board.run_for(100ms);
  EXPECT_EQ(board.read("LCD"), "0123456789ABCDEF / ghijklmnopqrstuv");
  EXPECT_THAT(board.take_complaints(), testing::IsEmpty());
}

// The clocks are as in CMakeLists.txt.
TEST(LcdDriver, DrivesFourBitsFromALowClock) {
  expect_text_gets_through(circuits::lcd_driver_slow(), 16'000);
}

TEST(LcdDriver, DrivesEightBitsFromAFastClock) {
  expect_text_gets_through(circuits::lcd_driver_fast(), 100'000'000);
}

}  // namespace
}  // namespace gamechip::devices
