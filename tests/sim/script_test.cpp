#include <gtest/gtest.h>

#include "devices/catalog.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"

namespace gamechip::sim {
namespace {

using namespace std::chrono_literals;

/// LAMPS copies SWITCHES, and BEACON blinks at 5 Hz while GO is down.
class Scripts : public testing::Test {
 protected:
  Scripts() {
    fake.chip.on_clock = [sw = fake.chip.signal("sw"), go = fake.chip.signal("go"),
                          lamps = fake.chip.signal("lamps"),
                          beacon = fake.chip.signal("beacon")](std::uint64_t clocks) {
      lamps.write(sw.read());
      beacon.set(go.high() && clocks % 200 < 100);
    };
    devices::mount_all(
        fake.board,
        {.parts = {{"switches", "SWITCHES", "", {}, {{"contacts", "sw"}}, {{"SW1"}, {"SW0"}}},
                   {"buttons", "BUTTONS", "", {}, {{"contacts", "go"}}, {{"GO"}}},
                   {"leds", "LAMPS", "", {}, {{"lamps", "lamps"}}, {{"L1"}, {"L0"}}},
                   {"leds", "BEACON", "", {}, {{"lamps", "beacon"}}, {{"B0"}}}}});
  }

  Script read(std::string_view text) const {
    LineReader lines = LineReader::from_text(text, "s");
    read_script_head(lines);
    return read_script_body(lines, fake.board);
  }

  /// The failure, or "ok".
  std::string run(std::string_view text) {
    try {
      perform(fake.board, read(text));
      return "ok";
    } catch (const ScriptFailure& failure) {
      return fmt::format("{} {}", failure.details().line, failure.what());
    }
  }

  test::FakeBoard fake{{{"sw", 2, test::FakeChip::kIn},
                        {"go", 1, test::FakeChip::kIn},
                        {"lamps", 2, test::FakeChip::kOut},
                        {"beacon", 1, test::FakeChip::kOut}},
                       1000};
};

TEST_F(Scripts, SetSwitchesSinglyTogetherOrAsANumber) {
  EXPECT_EQ(run("set SW1 on\nexpect LAMPS 2\nSET sw1 OFF sw0 1 # both\nexpect l0 “on”\n"
                "set SWITCHES 0b11\nexpect LAMPS 0x3\nset SWITCHES off\nexpect LAMPS 0"),
            "ok");
}

TEST_F(Scripts, TakeTheTimeThatTheManualSays) {
  EXPECT_EQ(run("press GO\nwait 1.5 s\npace 0\nhold GO for 2s\npress GO for 20ms 3 times"), "ok");
  EXPECT_EQ(fake.board.now(), 450ms + 1500ms + 2s + 60ms);
}

TEST_F(Scripts, AFailureGivesTheLineTheTimeAndBothValues) {
  EXPECT_EQ(run("\nset SW0 on\nexpect lamps 3"),
            R"(3 at 0.400 s: expected LAMPS to be "3", but it was "1")");
}

TEST_F(Scripts, AnExpectationWaitsOnlyAsLongAsItIsTold) {
  EXPECT_EQ(run("pace 0\nset SW0 on\nexpect L0 on within 0s"),
            R"(3 at 0.000 s: expected L0 to be "on", but it was "off")");
  EXPECT_EQ(run("expect L0 on within 50ms"), "ok");
}

TEST_F(Scripts, TellBlinkingFromSteady) {
  EXPECT_EQ(run("expect B0 steady\nhold GO\nexpect B0 blinking 5 Hz"), "ok");
  EXPECT_THAT(run("expect B0 blinking 2Hz"), testing::EndsWith("but it was blinking at 5 Hz"));
  EXPECT_THAT(run("expect B0 steady"), testing::EndsWith("but it was blinking at 5 Hz"));
  EXPECT_THAT(run("expect BEACON 7"), testing::EndsWith("in turn"));
  EXPECT_THAT(run("release GO\nexpect B0 blinking 5Hz"), testing::EndsWith("but it was steady"));
}

TEST_F(Scripts, FailOnADevicesComplaint) {
  fake.board.complain({.name = "LCD"}, "too soon");
  EXPECT_EQ(run("wait 1s"), "1 LCD at 0 s: too soon");
}

TEST_F(Scripts, RunTheSameInSlices) {
  ScriptRunner runner(fake.board, read("hold GO\nset SW0 on\nexpect L0 on\nrelease GO"));
  EXPECT_FALSE(runner.run_until(500ms));
  EXPECT_THAT(runner.held_buttons(), testing::ElementsAre("GO"));
  while (!runner.run_until(fake.board.now() + 7ms)) continue;
  EXPECT_EQ(fake.board.now(), 1200ms);
}

TEST_F(Scripts, MistakesAreNamedBeforeAnythingRuns) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"wait 1s\npres GO", "s, line 2: unknown command \"pres\"; did you mean press?"},
      {"My first game\npress GO", "a title needs a # before it"},
      {"press", "the line ends where a button should be"},
      {"press SW0", "\"SW0\" is not a button"},
      {"press GO 0 times", "\"N times\""},
      {"set GO on", "\"GO\" is not a switch"},
      {"set SWITCHES 4", "a number up to 3"},
      {"expect LAMP 1", "did you mean LAMPS?"},
      {"expect LAMPS \"1", "closing quote"},
      {"expect LAMPS 1 2", "\"2\" is left over"},
      {"expect B0 blinking 50Hz", "from 1Hz to 10Hz"},
      {"wait 5", "is not a time"},
      {"bounce 1s", "up to 100 ms"},
      {"wait 1000min\nwait 1000min", "line 2: the script lasts past the limit of 24 hours"},
      {"wait 1s\nsetup code 11", "must come before the first action"},
      {"version 2", "the script has version 2"},
  };
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { read(mistake.first); }, test::refuses<InputError>(mistake.second));
  }
}

}  // namespace
}  // namespace gamechip::sim
