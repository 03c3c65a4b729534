#include <gmock/gmock.h>

#include "devices/bare_pins.hpp"
#include "devices/serial/text_screen.hpp"
#include "devices/serial/uart.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The chip's end of the cable.
class SerialBench : public test::Bench {
 public:
  explicit SerialBench(int given_baud = 0)
      : Bench({{"tx", 1}, {"rx", 1}}, {.kind = "terminal",
                                       .name = "TERMINAL",
                                       .wires = {{"tx", "tx"}, {"rx", "rx"}},
                                       .baud = given_baud}) {
    run_for(1ms);  // Many designs hold the line low until their reset ends.
    strap("tx", 1);
    run_for(2ms);
  }

  void send(std::string_view bytes, double baud, double stop_bits = 1) {
    for (const char byte : bytes) {
      const Duration start = now();
      const unsigned frame = static_cast<std::uint8_t>(byte) << 1U | 0x200;
      for (int bit = 0; bit < 10; ++bit) {
        strap("tx", frame >> bit & 1);
        run_until(start + bits(bit < 9 ? bit + 1 : 9 + stop_bits, baud));
      }
    }
    run_for(bits(100, baud));
  }

  /// The bytes that come before the line stays idle.
  std::string receive(double baud) {
    const sim::Signal rx = chip().signal("rx");
    std::string bytes;
    for (int idle = 0; idle < 100; ++idle, run_for(bits(1.0 / 16, baud))) {
      if (rx.high()) continue;
      const Duration start = now();
      unsigned frame = 0;
      for (int bit = 0; bit < 10; ++bit) {
        run_until(start + bits(bit + 0.5, baud));
        frame |= rx.value() << bit;
      }
      bytes += (frame & 0x201) == 0x200 ? static_cast<char>(frame >> 1) : '?';
      idle = 0;
    }
    return bytes;
  }

 private:
  static Duration bits(double count, double baud) {
    return Duration(std::llround(1e9 * count / baud));
  }
};

TEST(Terminal, FindsTheRateFromAnyOneCharacter) {
  for (const double baud : {300.0, 9600 * 1.015, 100'000.0, 115'200.0, 3e6}) {
    for (char character = '!'; character <= '~'; ++character) {
      SerialBench bench;
      bench.send({&character, 1}, baud);
      ASSERT_EQ(bench.read("TERMINAL"), std::string(1, character)) << baud;
      bench.type("TERMINAL", "ok");
      ASSERT_EQ(bench.receive(baud), "ok") << baud << ' ' << character;
    }
  }
}

TEST(Terminal, FindsTheRateOfRandomTextWithAnyPauses) {
  Random random(7);
  for (int trial = 0; trial < 500; ++trial) {
    std::string text(1 + random.below(60), ' ');
    for (char& character : text) character = static_cast<char>('!' + random.below(94));
    const double baud = standard_bauds()[random.below(standard_bauds().size())];
    const double stop_bits = 1 + static_cast<double>(random.below(3) * random.below(300)) / 100;
    SerialBench bench;
    bench.send(text, baud, stop_bits);
    ASSERT_EQ(bench.read("TERMINAL"), text) << baud << " baud, " << stop_bits << " stop bits";
    ASSERT_THAT(bench.warnings(), IsEmpty());
  }
}

TEST(Terminal, FollowsANewRateAndIgnoresGlitchesAndBreaks) {
  SerialBench bench;
  for (const Duration low : {Duration(10ns), Duration(50ms)}) {
    bench.strap("tx", 0);
    bench.run_for(low);
    bench.strap("tx", 1);
    bench.run_for(50ms);
  }
  bench.send("fast ", 115'200);
  bench.send("slow ", 9600);
  bench.send("again", 57'600);
  EXPECT_EQ(bench.read("TERMINAL"), "fast slow again");
  EXPECT_THAT(bench.warnings(), IsEmpty());
}

TEST(Terminal, KeepsToAGivenRate) {
  SerialBench bench(9600);
  bench.key("TERMINAL", "ArrowUp", true);
  bench.key("TERMINAL", "ArrowUp", false);
  bench.key("TERMINAL", "Enter", true);
  EXPECT_EQ(bench.receive(9600), "\x1b[A\r");
  EXPECT_THROW(bench.key("TERMINAL", "ShiftLeft", true), InputError);
  bench.send("near", 9600 * 1.03);
  EXPECT_EQ(bench.read("TERMINAL"), "near");
  EXPECT_THAT(bench.warnings(), IsEmpty());
  bench.send("far", 57'600);
  EXPECT_THAT(bench.warnings(), ElementsAre(HasSubstr("do not fit 9600 baud")));
}

TEST(Terminal, TypesAtTheLikelyRateUntilItHearsTheChip) {
  SerialBench bench;
  bench.type("TERMINAL", "w\xff");
  EXPECT_EQ(bench.receive(115'200), "w\xff");
  EXPECT_THROW(bench.type("TERMINAL", std::string(70'000, 'x')), InputError);
}

TEST(Terminal, TakesAnyNoise) {
  Random random(1);
  for (const int baud : {0, 115'200}) {
    SerialBench bench(baud);
    for (int edge = 0; edge < 20'000; ++edge) {
      bench.strap("tx", edge % 2);
      bench.run_for(Duration(1 + random.below(std::uint64_t{1} << random.below(26))));
    }
    bench.run_for(1s);
    bench.send("\r\n\r\n\fthe end", 115'200, 20);
    EXPECT_THAT(bench.read("TERMINAL"), testing::EndsWith("the end"));
  }
}

std::string shown(std::string_view bytes) {
  TextScreen screen;
  for (const char byte : bytes) screen.put(byte);
  return screen.text();
}

TEST(TextScreen, ObeysControlCharacters) {
  EXPECT_EQ(shown("a\r\nb\nc\n\rd\r\n"), "a\nb\nc\nd");
  EXPECT_EQ(shown("100%\r 5\b7\tx"), " 70%    x");
  EXPECT_EQ(shown("old\fnew\x01\a"), "new␁");
  EXPECT_EQ(shown("┌─┐\b\bé\xff"), "┌é\uFFFD");
  EXPECT_EQ(shown(std::string(80, 'x') + "\r\n" + std::string(81, 'y')),
            std::string(80, 'x') + '\n' + std::string(80, 'y') + "\ny");
}

TEST(TextScreen, ObeysEscapeSequences) {
  EXPECT_EQ(shown("old\x1b[2J\x1b[H\x1b[1;31mX\x1b[0m\x1b[?25l\x1b[3;2HO\x1b[A\x1b[2D-"),
            "X\n-\n O");
  EXPECT_EQ(shown("abcd\nefgh\nijkl\x1b[2;2H\x1b[1K\x1b[2C\x1b[J"), "abcd\n  g");
  EXPECT_EQ(shown("old\x1b"
                  "cnew"),
            "new");
}

TEST(TextScreen, StaysSmallAndPrintableWhateverItGets) {
  constexpr std::string_view kCommon = "\x1b\x1b[[;19HJKABCD\n\n\b\t";
  Random random(3);
  TextScreen screen;
  for (int i = 1; i <= 200'000; ++i) {
    screen.put(i % 2 == 0 ? kCommon[random.below(kCommon.size())]
                          : static_cast<char>(random.below(256)));
    if (i % 1000 != 0) continue;
    const std::string text = screen.text();
    ASSERT_TRUE(is_utf8(text));
    ASSERT_LE(split(text, '\n').size(), TextScreen::kMostLines);
    for (const std::string_view line : split(text, '\n')) ASSERT_EQ(printable(line), line);
  }
  EXPECT_EQ(split(shown(std::string(100'000, 'x')), '\n').size(), TextScreen::kMostLines);
}

}  // namespace
}  // namespace gamechip::devices
