#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"
#include "testing/errors.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Drives a display at the very limits of the data sheet.
class LcdBench : public test::Bench {
 public:
  explicit LcdBench(int width = 8)
      : Bench({{"rs", 1}, {"rw", 1}, {"e", 1}, {"d", width}, {"in", width}},
              {.kind = "lcd",
               .name = "LCD",
               .wires =
                   {{"rs", "rs"}, {"e", "e"}, {"rw", "rw"}, {"data_out", "d"}, {"data_in", "in"}},
               .elements = {{"TOP"}, {"BOTTOM"}}}),
        width_(width) {}

  /// Ends as E falls.
  void pulse(bool rs, int bits, Duration setup = 60ns, Duration high = 450ns) {
    strap("rs", rs ? 1 : 0);
    strap("d", bits);
    run_for(setup);
    strap("e", 1);
    run_for(high);
    strap("e", 0);
  }

  /// The next write's E rises `wait` after this one's falls.
  void send(bool rs, int byte, Duration wait = 37us) {
    if (width_ == 4) {
      pulse(rs, byte >> 4);
      run_for(490ns);
    }
    pulse(rs, byte);
    run_for(wait - 60ns);
  }
  void instruct(int byte, Duration wait = 37us) { send(false, byte, wait); }
  void print(std::string_view text) {
    for (const char character : text) send(true, character);
  }

  void wake() {
    run_for(15ms - 60ns);
    for (const Duration wait : {4100us, 100us, 37us}) {
      pulse(false, 0x30 >> (8 - width_));
      run_for(wait - 60ns);
    }
    if (width_ == 8) return;
    pulse(false, 0x2);
    run_for(37us);
  }

  void start() {
    wake();
    instruct(width_ == 4 ? 0x28 : 0x38);
    instruct(0x08);
    instruct(0x01, 1520us);
    instruct(0x06);
    instruct(0x0C);
  }

  int read_byte(bool rs) {
    int byte = 0;
    strap("rs", rs ? 1 : 0);
    strap("rw", 1);
    for (int bits = 0; bits < 8; bits += width_) {
      run_for(550ns);
      strap("e", 1);
      run_for(450ns);
      byte = byte << width_ | chip().signal("in").value();
      strap("e", 0);
    }
    strap("rw", 0);
    run_for(550ns);
    return byte;
  }

  /// Expects that the last warning says this, and that nothing was dropped.
  void expect_warning(const std::string& text) {
    EXPECT_THAT(warnings().empty() ? "" : warnings().back(), HasSubstr(text));
    EXPECT_THAT(take_complaints(), IsEmpty());
    run_for(5ms);
  }

  /// Expects exactly one complaint since the last call.
  void expect_complaint(const std::string& text) {
    EXPECT_THAT(take_complaints(), ElementsAre(HasSubstr(text)));
    run_for(5ms);
  }

 private:
  int width_;
};

TEST(Lcd, ShowsTextOnEitherBus) {
  for (const int width : {4, 8}) {
    LcdBench lcd(width);
    lcd.start();
    lcd.print("Hello");
    lcd.instruct(0x80 | 0x43);
    lcd.print("glass\xFF");
    EXPECT_THAT(lcd.take_complaints(), IsEmpty());
    EXPECT_THAT(lcd.warnings(), IsEmpty());
    EXPECT_EQ(lcd.read("LCD"), "Hello / glass?");
    EXPECT_EQ(lcd.parts()[0].device->look(lcd.now()).levels.at(16 + 3), 'g');
  }
}

TEST(Lcd, WarnsOfShortWaitsInItsStartUp) {
  LcdBench early;
  early.run_for(14ms - 60ns);
  early.pulse(false, 0x30);
  early.expect_warning("a write came 14 ms after power-on, which takes 15 ms");

  LcdBench hasty;
  hasty.run_for(15ms);
  hasty.instruct(0x30, 4ms);
  hasty.instruct(0x30);
  hasty.expect_warning("4 ms after the first 0x30, which takes 4.1 ms");
}

TEST(Lcd, TakesTheShortStartUpOfLabHandouts) {
  LcdBench lcd;
  lcd.run_for(20ms);
  for (const int byte : {0x38, 0x0C, 0x01, 0x06}) lcd.instruct(byte, 5ms);
  lcd.print("up");
  lcd.instruct(0xC0);
  lcd.print("down");
  EXPECT_EQ(lcd.read("LCD"), "up / down");
  EXPECT_THAT(lcd.warnings(), ElementsAre(HasSubstr("second 0x30 next, not instruction 0x0C")));
  EXPECT_THAT(lcd.take_complaints(), IsEmpty());
}

TEST(Lcd, TakesTheShortStartUpOnFourPins) {
  LcdBench lcd(4);
  lcd.run_for(20ms);
  lcd.pulse(false, 0x2);
  lcd.run_for(1ms);
  for (const int byte : {0x28, 0x0C, 0x01, 0x06}) lcd.instruct(byte, 2ms);
  lcd.print("four");
  EXPECT_EQ(lcd.read("TOP"), "four");
}

TEST(Lcd, TakesTheStartUpOfArduinosLibrary) {
  for (const int width : {4, 8}) {
    LcdBench lcd(width);
    lcd.wake();
    for (const int byte : {width == 4 ? 0x28 : 0x38, 0x0C, 0x01, 0x06}) lcd.instruct(byte, 2ms);
    lcd.print("hello, world!");
    EXPECT_EQ(lcd.read("TOP"), "hello, world!");
    lcd.expect_warning("has display off next");
  }
}

TEST(Lcd, AnswersItsBusyFlagAndItsMemory) {
  for (const int width : {4, 8}) {
    LcdBench lcd(width);
    EXPECT_EQ(lcd.read_byte(false) & 0x80, 0x80);  // It is busy after power-on.
    lcd.start();
    lcd.print("ab");
    EXPECT_EQ(lcd.read_byte(false), 2);
    lcd.instruct(0x02, 1ms);
    EXPECT_EQ(lcd.read_byte(false), 0x80);
    lcd.run_for(520us);
    EXPECT_EQ(lcd.read_byte(false), 0);
    EXPECT_EQ(lcd.read_byte(true), 'a');
    EXPECT_EQ(lcd.read_byte(true), 'b');
    lcd.instruct(0x7F);
    lcd.print("\x15");
    lcd.instruct(0x7F);
    EXPECT_EQ(lcd.read_byte(true), 0x15);
    EXPECT_THAT(lcd.take_complaints(), IsEmpty());
  }
}

TEST(Lcd, DropsAWriteWhileItIsBusy) {
  LcdBench lcd;
  lcd.start();
  lcd.send(true, 'a', 36us);
  lcd.print("bc");
  lcd.expect_complaint("36.45 us after the last one, which takes 37 us");
  EXPECT_EQ(lcd.read("TOP"), "ac");

  for (const int slow : {0x01, 0x02, 0x03}) {
    lcd.instruct(slow, 1519us);
    lcd.print("d");
    lcd.expect_complaint("after clear or home, which takes 1.52 ms");
  }
  EXPECT_EQ(lcd.read("TOP"), "");
}

TEST(Lcd, WarnsOfATightPulseAndDropsAHopelessOne) {
  LcdBench lcd;
  lcd.start();
  lcd.run_for(1ms);
  lcd.pulse(true, 'a', 0ns);
  lcd.expect_warning("RS led the rise of E by 0");
  lcd.pulse(true, 'b', 60ns, 449ns);
  lcd.expect_warning("E was high for 449 ns, but needs 450 ns");
  lcd.pulse(true, 'x', 60ns, 20ns);
  lcd.expect_complaint("E was high for 20 ns, but needs 450 ns");

  const auto change_during_pulse = [&](const char* pin, int value, Duration before_fall) {
    lcd.strap("e", 1);
    lcd.run_for(1us);
    lcd.chip().signal(pin).write(value);
    if (before_fall > 0ns) lcd.strap(pin, value);
    lcd.run_for(before_fall);
    lcd.strap("e", 0);
  };
  change_during_pulse("d", 'c', 194ns);
  lcd.expect_warning("the data led the fall of E by 194 ns, but needs 195 ns");
  change_during_pulse("d", 'd', 0ns);
  lcd.expect_warning("the data changed as E fell");
  change_during_pulse("rs", 0, 0ns);
  lcd.expect_warning("RS changed before E had fallen");
  EXPECT_EQ(lcd.read("TOP"), "abccd");
}

TEST(Lcd, WarnsOfAShortCycleBetweenTheHalvesOfAByte) {
  LcdBench lcd(4);
  lcd.start();
  lcd.pulse(true, 0x4);
  lcd.run_for(489ns);
  lcd.pulse(true, 0x1);
  lcd.expect_warning("a cycle of E took 999 ns, but needs 1 us");
}

TEST(Lcd, MovesItsCursorAndShiftsItsText) {
  LcdBench lcd;
  lcd.start();
  lcd.instruct(0x80 | 39);
  lcd.print("abc");
  EXPECT_EQ(lcd.read("LCD"), " / bc");
  lcd.instruct(0x1C);  // The text moves right, so the end of its line comes into view.
  EXPECT_EQ(lcd.read("LCD"), "a / bc");
  lcd.instruct(0x02, 2ms);
  lcd.instruct(0x14);  // The cursor moves right.
  lcd.instruct(0x04);  // Entry from right to left.
  lcd.print("yx");
  EXPECT_EQ(lcd.read("LCD"), "xy / bc");

  lcd.instruct(0x01, 2ms);
  lcd.instruct(0x07);  // Each character pushes the text left.
  lcd.instruct(0x80 | 16);
  lcd.print("z");
  EXPECT_EQ(lcd.parts()[0].device->look(lcd.now()).levels.at(15), 'z');
  EXPECT_THAT(lcd.take_complaints(), IsEmpty());
}

TEST(Lcd, KeepsGlyphsOutOfItsText) {
  LcdBench lcd;
  lcd.start();
  lcd.instruct(0x40);
  lcd.print("rows");
  lcd.instruct(0x80);
  lcd.print("a");
  EXPECT_EQ(lcd.read("TOP"), "a");
}

TEST(Lcd, RefusesOtherBuses) {
  EXPECT_THAT([] { LcdBench lcd(5); }, test::refuses("LCD: data needs 4 or 8 pins, but has 5"));
}

}  // namespace
}  // namespace gamechip::devices
