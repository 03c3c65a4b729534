// Each of the chip's features, from its pins.

#include <gtest/gtest.h>

#include <map>

#include "circuits/ppm_core.hpp"
#include "machines/ppm/board_script.hpp"
#include "support/random.hpp"
#include "testing/files.hpp"

namespace gamechip::ppm {
namespace {

/// A script that starts at Player 1's first turn.
std::string after_start(std::string_view setup, std::string_view steps) {
  return run_script(fmt::format("{}\npress BTN3 4 times\n{}", setup, steps));
}

TEST(PpmChip, PlaysFigure4) {
  EXPECT_EQ(run_script(test::read_file(test::source_path("examples/ppm/figure4.script"))), "ok");
}

TEST(PpmChip, TakesThreeDigitsAndThenTheCode) {
  EXPECT_EQ(run_script(R"(setup digits 789
    expect DISPLAY 0000
    press BTN2
    set SW4 on
    set SW4 off
    press BTN3 2 times
    expect RD 0 within 0s
    press BTN3
    expect RD 7 within 0s
    expect STATE 0 within 0s
    hold BTN3
    expect STATE 0 within 0s
    release BTN3
    expect STATE 1
    expect RD 7)"),
            "ok");
}

TEST(PpmChip, Btn3ShowsTheNextDigitsWhereItDoesNotAdvance) {
  EXPECT_EQ(after_start("setup version 2\nsetup code FF\nsetup digits 78912", R"(
    hold BTN3
    expect DISPLAY 0098
    release BTN3
    expect STATE 1 within 0s
    set SW7 on
    hold BTN3
    expect DISPLAY 7098
    expect PD3 steady
    release BTN3
    expect STATE 3 within 0s
    expect RD 7 within 0s
    press BTN2
    expect RD 8
    hold BTN3
    expect DISPLAY 7019
    release BTN3
    press BTN2
    expect STATE 6
    expect DISPLAY steady
    hold BTN3
    expect DISPLAY 7000 within 0s
    expect STATE 6 within 0s
    release BTN3
    expect STATE 1
    expect RD 9)"),
            "ok");
}

TEST(PpmChip, ASwitchPlaysOnlyAsItAloneTurnsOn) {
  EXPECT_EQ(after_start("setup version 2\nsetup code FF\nsetup digits 1234", R"(
    set SW7 on SW6 on
    set SW6 off
    expect STATE 1 within 0s
    set SW4 on
    expect DISPLAY 0001
    press BTN2
    wait 1s
    expect STATE 4 within 0s)"),
            "ok");
}

TEST(PpmChip, AnAdjacencyChangesWhichButtonAdvances) {
  EXPECT_EQ(after_start("setup version 2\nsetup code FF\nsetup digits 00000", R"(
    set SW4 on
    press BTN2
    expect STATE 3 within 0s
    press BTN3
    expect STATE 1 within 0s
    press BTN2
    set SW5 on
    press BTN3
    expect STATE 6 within 0s
    press BTN2
    expect STATE 4 within 0s)"),
            "ok");
}

TEST(PpmChip, BothButtonsShowTheDiscoveredCodeAndDoNotAdvance) {
  for (const char* player : {"chip:course", "course"}) {
    EXPECT_EQ(
        after_start(fmt::format("setup player {}\nsetup code 7C\nsetup digits 7111", player), R"(
      set SW5 on
      set SW5 off
      press BTN2
      expect STATE 6
      hold BTN3
      hold BTN0
      expect PD1 7
      expect PD0 0
      release BTN0
      release BTN3
      expect STATE 6 within 0s
      press BTN3
      expect STATE 1)"),
        "ok");
  }
}

TEST(PpmChip, TheSwitchesCanDealTheMachinesDigit) {
  const auto machines_digit = [](std::string_view version, std::string_view switches, int digit) {
    return after_start(fmt::format("setup version {}\nsetup code FF\nsetup digits 1234", version),
                       fmt::format("set SW7 on\nset {}\npress BTN2\nexpect RD {}\n"
                                   "hold BTN0\nrelease BTN0\nexpect RD steady",
                                   switches, digit));
  };
  EXPECT_EQ(machines_digit("1", "TRD 9", 9), "ok");
  EXPECT_EQ(machines_digit("1", "TRD 10", 2), "ok");
  EXPECT_EQ(machines_digit("1", "TRD 9 SW7 off", 2), "ok");
  EXPECT_EQ(machines_digit("2", "TRD 9", 2), "ok");
  EXPECT_EQ(machines_digit("3", "TRD 9", 2), "ok");
}

TEST(PpmChip, AFinishedGameBlinksAndStaysUntilReset) {
  EXPECT_EQ(after_start("setup version 2\nsetup code 99\nsetup digits 9999999", R"(
    set SW4 on    # 9 + 72
    press BTN2
    set SW5 on    # 18 + 153
    press BTN2
    set POSITION 0 SW0 on
    set SW6 on    # 36
    expect LD3 on
    press BTN2
    set SW7 on    # 72, which makes 279
    expect LD3 off
    press BTN2
    press BTN3
    set SW4 on
    expect STATE 6 within 0s
    expect DISPLAY 9999
    expect PD0 blinking 1.5Hz
    expect PD3 blinking 1.5Hz
    hold BTN0
    expect DISPLAY 1751
    expect PD2 blinking 1.5Hz
    press BTN1
    expect DISPLAY 0000
    release BTN0
    expect DISPLAY steady
    expect DISPLAY 0000
    expect RD 0
    expect STATE 0)"),
            "ok");
}

TEST(PpmChip, TwoMachinesAreSteppedWithTheButtons) {
  EXPECT_EQ(after_start("setup version 3\nsetup code FF\nsetup digits 5366", R"(
    expect STATE 3
    expect DISPLAY 0005
    wait 2s
    expect STATE 3 within 0s
    press BTN2
    expect STATE 6
    expect DISPLAY 0035)"),
            "ok");
}

TEST(PpmChip, ResetWorksWhileTheMachineThinks) {
  EXPECT_EQ(after_start("", R"(
    pace 50ms
    press BTN2
    expect STATE 4
    press BTN1 for 20ms
    wait 1s
    expect STATE 0 within 0s
    press BTN3 3 times
    expect STATE 0 within 0s
    press BTN3
    expect STATE 1)"),
            "ok");
}

/// Pearson's statistic for counts that should all be equal.
double chi_squared(const std::map<int, int>& counts, int total) {
  const double expected = static_cast<double>(total) / static_cast<double>(counts.size());
  double sum = 0;
  for (const auto& [value, count] : counts)
    sum += (count - expected) * (count - expected) / expected;
  return sum;
}

TEST(PpmChip, ItsOwnDigitsAndCodesAreUniformEvenAtRegularIntervals) {
  constexpr int kDraws = 2000;
  const auto chip = circuits::ppm_core();
  std::map<int, int> digits;
  std::map<int, int> pairs;
  std::map<int, int> codes;
  for (int draw = 0, last = 0; draw < kDraws; ++draw) {
    chip->run(2000, {});
    const int digit = chip->signal("random_digit").value();
    ++digits[digit];
    ++pairs[10 * std::exchange(last, digit) + digit];
    ++codes[chip->signal("random_code").value()];
  }
  EXPECT_EQ(digits.rbegin()->first, 9);
  EXPECT_EQ(pairs.size(), 100);
  EXPECT_LT(chi_squared(pairs, kDraws), 149);  // p = 0.001
  EXPECT_EQ(codes.size(), 225);
  EXPECT_LT(chi_squared(codes, kDraws), 296);
  for (const auto& [code, count] : codes) EXPECT_TRUE(code > 0x10 && (code & 0xF) != 0) << code;
}

TEST(PpmChip, TheFastClockIsTheSameAsTogglingThePin) {
  const auto fast = circuits::ppm_core();
  const auto plain = circuits::ppm_core();
  Random random(5);
  for (int burst = 0; burst < 300; ++burst) {
    for (const auto& [name, net] : fast->nets()) {
      if (net.direction != sim::Net::Direction::kInput || name == "clk") continue;
      const std::uint64_t value = random() & (name == "btn" && burst % 100 != 0 ? 0b1101 : ~0U);
      fast->signal(name).write(value);
      plain->signal(name).write(value);
    }
    fast->settle();
    plain->settle();
    const sim::Signal clk = plain->signal("clk");
    for (std::uint64_t left = fast->run(1 + random.below(1500), {}); left > 0; --left) {
      for (const bool level : {true, false}) {
        clk.set(level);
        plain->settle();
      }
    }
    for (const auto& [name, net] : fast->nets()) {
      ASSERT_EQ(fast->signal(name).read(), plain->signal(name).read()) << name;
    }
  }
}

}  // namespace
}  // namespace gamechip::ppm
