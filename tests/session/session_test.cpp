#include "session/session.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "devices/catalog.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"
#include "testing/files.hpp"

namespace gamechip::session {
namespace {

using namespace std::chrono_literals;
using test::FakeChip;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

/// Notes when each of its keys goes down and up.
class KeyLog final : public sim::Device {
 public:
  Duration update(Duration /*now*/) override { return sim::kNever; }
  sim::Look look(Duration /*now*/) const override { return {}; }
  bool takes_keys() const override { return true; }
  void key(std::string_view name, bool down, Duration now) override {
    if (!name.starts_with("Key")) throw InputError("there is no such key");
    events.emplace_back((down ? "+" : "-") + std::string(name), now);
  }

  std::vector<std::pair<std::string, Duration>> events;
};

/// A 10 kHz chip that counts its clocks, with two buttons, a switch and a keyboard.
class SessionOnFakeChip : public testing::Test {
 protected:
  SessionOnFakeChip() {
    fake.board.bounce().length = {};
    devices::mount_all(fake.board, {.parts = {{.kind = "buttons",
                                               .name = "BTN",
                                               .wires = {{"contacts", "btn"}},
                                               .elements = {{"LEFT"}, {"RIGHT"}}},
                                              {.kind = "switches",
                                               .name = "SW",
                                               .wires = {{"contacts", "sw"}},
                                               .elements = {{"SW0"}}}}});
    auto device = std::make_unique<KeyLog>();
    keyboard = device.get();
    fake.board.mount({.kind = "keyboard", .name = "PS2"}, std::move(device));
    fake.chip.on_clock = [this](std::uint64_t clocks) {
      fake.chip.signal("count").write(clocks);
      const int now = fake.chip.signal("btn").value();
      if (presses.empty() || presses.back().first != now) presses.emplace_back(now, 0);
      ++presses.back().second;
    };
    const sim::Block top{
        "top",
        "top",
        {{"count", "", fake.chip.signal("count")}, {"sw", "", fake.chip.signal("sw")}}};
    session.emplace(fake.board, sim::Inspector{.blocks = {top}}, Session::Options{});
  }

  void pass(Duration real_time) {
    for (; real_time > 0s; real_time -= 10ms) session->advance(10ms);
  }

  /// Real time passes for the queue, and none for the chip, as with a very slow design.
  void press_for(std::string_view button, Duration real_time) {
    session->operate(button, true);
    session->input().advance(real_time);
    session->operate(button, false);
  }

  std::optional<Duration> kept_from(std::uint32_t probe) {
    return session->waves().history().kept_from(probe);
  }

  test::FakeBoard fake{{{"btn", 2, FakeChip::kIn},
                        {"sw", 1, FakeChip::kIn},
                        {"count", 32, sim::Net::Direction::kInternal}},
                       10'000};
  KeyLog* keyboard = nullptr;
  std::vector<std::pair<int, int>> presses;  // Each state of the buttons, and its clocks.
  std::optional<Session> session;
};

TEST_F(SessionOnFakeChip, AnInstantTapLastsLongEnoughForADebouncer) {
  for (const char* button : {"LEFT", "LEFT", "RIGHT"}) press_for(button, 0ms);
  pass(300ms);
  EXPECT_THAT(presses,
              ElementsAre(Pair(2, 600), Pair(0, 600), Pair(2, 600), Pair(1, 600), Pair(0, 600)));
}

TEST_F(SessionOnFakeChip, SteeringReachesTheChipAtOnce) {
  session->operate("LEFT", true);
  pass(100ms);
  session->operate("LEFT", false);
  session->operate("RIGHT", true);
  session->operate("SW0", true);
  EXPECT_EQ(fake.chip.signal("btn").value(), 1);
  EXPECT_TRUE(fake.chip.signal("sw").high());
}

TEST_F(SessionOnFakeChip, AHoldOvertakesEarlierHoldsButNoTap) {
  for (const char* button : {"LEFT", "RIGHT", "LEFT", "RIGHT"}) press_for(button, 300ms);
  press_for("RIGHT", 100ms);
  session->operate("LEFT", true);
  session->input().advance(300ms);
  pass(200ms);
  EXPECT_THAT(presses, ElementsAre(Pair(2, 600), Pair(1, 600), Pair(2, 800)));
}

TEST_F(SessionOnFakeChip, ATapWhileSteppingLastsOneClock) {
  session->set_paused(true);
  press_for("LEFT", 0ms);
  for (int step = 0; step < 3; ++step) session->step_clock();
  EXPECT_THAT(presses, ElementsAre(Pair(2, 1), Pair(0, 2)));
}

TEST_F(SessionOnFakeChip, KeysAreLengthenedAndReleasedLikeButtons) {
  for (const bool down : {true, true, false}) session->key("ps2", "KeyA", down);
  session->key("PS2", "KeyB", true);
  pass(200ms);
  session->release_all();
  pass(10ms);
  EXPECT_THAT(keyboard->events, ElementsAre(Pair("+KeyA", 0ms), Pair("-KeyA", 60ms),
                                            Pair("+KeyB", 60ms), Pair("-KeyB", 200ms)));
}

TEST_F(SessionOnFakeChip, AKeyThatIsRefusedSaysSoAndIsNotHeld) {
  EXPECT_THAT([&] { session->key("SW", "KeyA", true); }, test::refuses("not a keyboard"));
  EXPECT_THAT([&] { session->key("PS2", "Nothing", true); }, test::refuses("no such key"));
  press_for("LEFT", 0ms);
  session->key("PS2", "Nothing", true);
  pass(100ms);
  EXPECT_THAT(session->notice(), HasSubstr("no such key"));
  EXPECT_TRUE(session->is_idle());
}

TEST_F(SessionOnFakeChip, ATickWithNoSignalIsAMillisecond) {
  session->step_tick();
  session->step_tick();
  pass(1s);
  EXPECT_EQ(fake.board.now(), 2ms);
  EXPECT_EQ(session->speed(), std::nullopt);
  EXPECT_EQ(session->inspector().tick_name, "1 ms");
}

TEST_F(SessionOnFakeChip, ALaggingDesignFallsBehindInsteadOfBlocking) {
  fake.chip.on_clock = [](std::uint64_t /*clocks*/) { std::this_thread::sleep_for(100us); };
  for (int frame = 0; frame < 5; ++frame) session->advance(100ms, 1ms);
  EXPECT_EQ(fake.board.now(), 5 * SliceSizer::kLongestAlone);
  EXPECT_EQ(session->speed(), 0.1);
}

TEST_F(SessionOnFakeChip, AProbeIsRecordedOnlyWhileItIsAskedFor) {
  pass(100ms);
  const test::ScratchFolder folder;
  EXPECT_THAT([&] { session->waves().write_trace(folder / "t.vcd", "top"); },
              test::refuses("no signal is being recorded"));
  session->waves().request(std::array{0U});
  pass(10ms);
  EXPECT_EQ(session->waves().history().between(0, 0s, 1s).size(), 101);
  EXPECT_EQ(kept_from(0), 100ms);
  EXPECT_EQ(kept_from(1), std::nullopt);

  session->waves().advance(Waves::kRequestLasts);
  EXPECT_EQ(kept_from(0), std::nullopt);
  EXPECT_THAT([&] { session->waves().request(std::array{2U}); }, test::refuses("no probe 2"));
}

TEST_F(SessionOnFakeChip, SteppingByClocksRecordsEveryProbe) {
  session->waves().request(std::array{1U});
  pass(10ms);
  for (int step = 0; step < 3; ++step) session->step_clock();
  EXPECT_EQ(session->waves().history().between(0, 0s, 1s).size(), 4);

  session->set_paused(false);
  pass(10ms);
  EXPECT_EQ(kept_from(0), std::nullopt);
  EXPECT_EQ(kept_from(1), 0ms);
}

TEST(SliceSizer, SettlesOnItsWallTimeAtAnySpeed) {
  SliceSizer slices(100'000'000, SliceSizer::kLongestAttached);
  for (const int slowdown : {100, 2000, 10}) {
    for (int i = 0; i < 12; ++i) slices.add(slices.length(), slices.length() * slowdown);
    EXPECT_NEAR(in_seconds(slices.length() * slowdown), in_seconds(SliceSizer::kWallTime), 1e-4);
  }
  for (int i = 0; i < 12; ++i) slices.add(slices.length(), 1s);
  EXPECT_EQ(slices.length(), 2us);
}

TEST(PicturePacer, DropsAsFewFramesAsKeepRealTime) {
  PicturePacer pacer;
  const auto frames_for_a_picture = [&](double load) {
    for (int i = 0; i < 100; ++i) {
      const double share = std::min(1.0, 0.01666 / in_seconds(pacer.interval() + 1ns));
      pacer.add(20ms, std::chrono::round<Duration>(20ms * load * share));
    }
    return std::max(std::lround(in_seconds(pacer.interval()) * 60), 1L);
  };
  EXPECT_EQ(frames_for_a_picture(0.5), 1);
  EXPECT_EQ(frames_for_a_picture(1.2), 2);
  EXPECT_EQ(frames_for_a_picture(50), 3);
  EXPECT_EQ(frames_for_a_picture(1.2), 2);
  EXPECT_EQ(frames_for_a_picture(0.5), 1);
}

TEST(SpeedMeter, GivesTwoDigitsOfTheLastPeriod) {
  SpeedMeter meter;
  EXPECT_EQ(meter.speed(), 1);
  meter.add(1234us, 1s);
  meter.add(10ms, 10ms);
  EXPECT_EQ(meter.speed(), 0.0012);
  meter.add(980ms, 1s);
  EXPECT_EQ(meter.speed(), 1);
}

}  // namespace
}  // namespace gamechip::session
