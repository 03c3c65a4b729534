// The script words for keyboards, terminals, buzzers and monitors.

#include <gmock/gmock.h>

#include "devices/catalog.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"
#include "testing/fake_chip.hpp"

namespace gamechip::sim {
namespace {

using testing::HasSubstr;

/// A screen of 2 by 1 pixels, the right one orange.
class StillScreen final : public Device {
 public:
  Duration update(Duration /*now*/) override { return kNever; }
  Look look(Duration /*now*/) const override {
    auto picture = std::make_shared<Picture>(2, 1);
    picture->pixels[1] = 0xFF3300;
    return {.text = "2x1", .picture = picture};
  }
};

/// The chip echoes its serial line, and sounds 500 Hz.
class DeviceScripts : public testing::Test {
 protected:
  DeviceScripts() {
    fake.chip.on_clock = [rx = fake.chip.signal("rx"), tx = fake.chip.signal("tx"),
                          tone = fake.chip.signal("tone")](std::uint64_t clocks) {
      tx.write(rx.read());
      tone.set(clocks % 192 < 96);
    };
    devices::mount_all(
        fake.board,
        {.parts = {{"terminal", "TERMINAL", "", {}, {{"tx", "tx"}, {"rx", "rx"}}},
                   {"keyboard", "KEYBOARD", "", {}, {{"clock_in", "clock"}, {"data_in", "data"}}},
                   {"buzzer", "BUZZER", "", {}, {{"pin", "tone"}}}}});
    fake.board.mount({"monitor", "MONITOR"}, std::make_unique<StillScreen>());
  }

  /// The error or the failure, or "ok".
  std::string run(std::string_view text) {
    try {
      LineReader lines = LineReader::from_text(text, "s");
      perform(fake.board, read_script_body(lines, fake.board));
      return "ok";
    } catch (const Error& error) {
      return error.what();
    }
  }

  test::FakeBoard fake{{{"rx", 1, test::FakeChip::kIn},
                        {"clock", 1, test::FakeChip::kIn},
                        {"data", 1, test::FakeChip::kIn},
                        {"tx", 1, test::FakeChip::kOut},
                        {"tone", 1, test::FakeChip::kOut}},
                       96'000};
};

TEST_F(DeviceScripts, TypeOnATerminalAndFindItsText) {
  EXPECT_EQ(run(R"(baud TERMINAL 9600
                   type TERMINAL "Hi \\\x41\r\nthere"
                   press TERMINAL 1 2 times
                   expect TERMINAL contains "\\A\nthere11" within 0s)"),
            "ok");
  EXPECT_THAT(run("expect TERMINAL contains hi within 0s"),
              HasSubstr(R"(expected TERMINAL to be showing "hi", but it was "Hi \A\x0Athere11")"));
}

TEST_F(DeviceScripts, HoldAndTypeKeys) {
  EXPECT_EQ(run("hold KEYBOARD up\nhold KEYBOARD w\nexpect KEYBOARD 'ArrowUp KeyW'\n"
                "release KEYBOARD ArrowUp\nhold KEYBOARD W for 10ms\n"
                "pace 0\ntype KEYBOARD Hello\nexpect KEYBOARD '' within 0s"),
            "ok");
}

TEST_F(DeviceScripts, ExpectATone) {
  EXPECT_EQ(run("expect BUZZER tone 505Hz"), "ok");
  EXPECT_THAT(run("expect BUZZER tone 440 Hz within 50ms"),
              HasSubstr(R"(expected BUZZER to be at 440 Hz, but it was "500 Hz")"));
}

TEST_F(DeviceScripts, ExpectAPixel) {
  EXPECT_EQ(run("expect MONITOR pixel 1 0 Red\nexpect MONITOR pixel 1 0 0xff3300\n"
                "expect MONITOR pixel 0 0 black"),
            "ok");
  EXPECT_THAT(run("expect MONITOR pixel 1 0 0xff0000 within 0s"),
              HasSubstr(R"-(to be 0xFF0000 at pixel 1 0, but it was "red (0xFF3300)")-"));
  EXPECT_THAT(run("expect MONITOR pixel 2 0 black within 0s"), HasSubstr(R"(but it was "2x1")"));
}

TEST_F(DeviceScripts, MistakesAreFoundBeforeTheRun) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"press KEYBOARD", "the line ends where a key"},
           {"press KEYBOARD Entr", "did you mean Enter?"},
           {"press TERMINAL F1", "a terminal sends nothing for F1"},
           {"type KEYBOARD é", "has no key for"},
           {"type BUZZER a", "is not a keyboard or a terminal"},
           {R"(type TERMINAL a\q)", R"("\q" is not)"},
           {R"(type TERMINAL a\)", R"("\" is not)"},
           {R"(type TERMINAL \x4)", R"("\x4" is not)"},
           {"baud KEYBOARD 9600", "is not a terminal"},
           {"baud TERMINAL 0", "is not a baud rate"},
           {"expect TERMINAL tone 440Hz", "TERMINAL is not a buzzer"},
           {"expect BUZZER tone 5Hz", "from 20Hz to 12000Hz"},
           {"expect BUZZER pixel 0 0 red", "BUZZER is not a monitor"},
           {"expect MONITOR pixel -1 0 red", "is not a column or a row"},
           {"expect MONITOR pixel 0 0 #ff0000", "such as red or 0xFF0000"},
           {"expect MONITOR pixel 0 0 orange", "unknown colour"}}) {
    EXPECT_THAT(run("wait 1s\n" + line), HasSubstr(cause));
  }
  EXPECT_EQ(fake.board.now(), Duration());
}

}  // namespace
}  // namespace gamechip::sim
