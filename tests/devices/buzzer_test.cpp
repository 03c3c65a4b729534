#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "devices/bare_pins.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

class BuzzerBench : public test::Bench {
 public:
  BuzzerBench()
      : Bench({{"pin", 1}}, {.kind = "buzzer", .name = "BUZZER", .wires = {{"pin", "pin"}}}) {}

  /// `duty` takes the time in seconds.
  void pulse(double hz, Duration length, const auto& duty) {
    const Duration start = now();
    const auto at = [&](double cycles) {
      return start + Duration(std::llround(1e9 * cycles / hz));
    };
    for (int cycle = 0; at(cycle) < start + length; ++cycle) {
      strap("pin", 1);
      run_until(at(cycle + duty(cycle / hz)));
      strap("pin", 0);
      run_until(at(cycle + 1));
    }
  }
  void play(double hz, Duration length, double duty = 0.5) {
    pulse(hz, length, [duty](double /*seconds*/) { return duty; });
  }
  double pitch() const { return std::stod(read("BUZZER")); }
  int loudness() const { return parts()[0].device->look(now()).levels.at(0); }
};

TEST(Buzzer, HearsEachNoteAndTheSilenceAfterIt) {
  BuzzerBench buzzer;
  EXPECT_EQ(buzzer.read("BUZZER"), "silent");
  for (const int hz : {440, 466, 2093, 12'000, 131, 21}) {
    buzzer.play(hz, hz < 100 ? 200ms : 60ms);
    EXPECT_EQ(buzzer.read("BUZZER"), std::to_string(hz) + " Hz");
  }
  buzzer.run_for(30ms);
  EXPECT_EQ(buzzer.read("BUZZER"), "silent");
  EXPECT_EQ(buzzer.loudness(), 0);
}

TEST(Buzzer, IsQuieterWithNarrowPulses) {
  BuzzerBench buzzer;
  buzzer.play(1000, 100ms);
  EXPECT_GT(buzzer.loudness(), 250);
  buzzer.play(1000, 100ms, 0.02);
  EXPECT_EQ(buzzer.read("BUZZER"), "1000 Hz");
  EXPECT_LT(buzzer.loudness(), 128);
}

TEST(Buzzer, HearsTheWaveThatPwmCarriesAndNotTheCarrier) {
  for (const double carrier : {24'414.0, 97'656.0, 390'625.0}) {
    BuzzerBench buzzer;
    buzzer.play(carrier, 100ms);
    EXPECT_EQ(buzzer.read("BUZZER"), "silent") << carrier;
    buzzer.pulse(carrier, 100ms, [](double seconds) {
      return 0.5 + 0.2 * std::sin(2 * std::numbers::pi * 523 * seconds);
    });
    EXPECT_NEAR(buzzer.pitch(), 523, 1) << carrier;
  }
}

TEST(Buzzer, IsSilentForASteadyLevelOrABlink) {
  BuzzerBench buzzer;
  for (int edge = 0; edge < 10; ++edge) {
    buzzer.strap("pin", edge % 2);
    buzzer.run_for(40ms);
    EXPECT_EQ(buzzer.read("BUZZER"), "silent");
  }
}

}  // namespace
}  // namespace gamechip::devices
