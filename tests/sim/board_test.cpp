#include "sim/board.hpp"

#include <gtest/gtest.h>

#include "sim/plug.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"

namespace gamechip::sim {
namespace {

using namespace std::chrono_literals;
using test::FakeBoard;
using test::FakeChip;

TEST(Signal, WritesOnlyItsOwnBits) {
  const FakeChip chip{{"bus", 12, FakeChip::kIn}};
  chip.signal("bus").write(0xFFFF);
  chip.signal("bus[7:4]").write(0x5);
  chip.signal("bus[0]").inverted().set(true);
  EXPECT_EQ(chip.signal("bus").read(), 0xF5E);
  EXPECT_EQ(chip.signal("bus[7:4]").inverted().read(), 0xA);
}

TEST(Signal, ReachesIntoWideNets) {
  const FakeChip chip{{"board", 96, FakeChip::kIn}};
  chip.signal("board[65:63]").write(0b101);
  EXPECT_EQ(chip.signal("board[63:0]").read(), 1ULL << 63);
  EXPECT_EQ(chip.signal("board[95:64]").read(), 0b10);
  for (const char* name : {"board", "board[96]", "board[1:2]", "board[]", "bored"}) {
    EXPECT_FALSE(chip.find(name)) << name;
  }
}

TEST(Board, KeepsExactTimeAtAnAwkwardClock) {
  FakeBoard fake({}, 25'175'000);
  fake.board.run_for(1ms);
  EXPECT_EQ(fake.board.clocks(), 25'175);
  EXPECT_EQ(fake.board.now(), 1ms);
  fake.board.run_for(1ns);
  EXPECT_EQ(fake.board.clocks(), 25'176);
}

struct Listener final : Component {
  std::vector<Duration> updates;
  Duration alarm = kNever;

  Duration update(Duration now) override {
    updates.push_back(now);
    return now < alarm ? alarm : kNever;
  }
};

TEST(Board, UpdatesComponentsOnlyForAChangeOrAnAlarm) {
  FakeBoard fake({{"out", 1, FakeChip::kOut}}, 1000);
  fake.chip.on_clock = [&](std::uint64_t clocks) { fake.chip.signal("out").set(clocks == 7); };
  auto& listener = fake.board.attach<Listener>();
  listener.alarm = 20500us;
  fake.board.run_for(1s);
  EXPECT_EQ(listener.updates, (std::vector<Duration>{0ms, 7ms, 8ms, 21ms}));
}

TEST(Plug, KeepsClockingACircuitThatIsBusyAndRestsOneThatIsNot) {
  FakeBoard fake({{"go", 1, FakeChip::kOut}, {"answer", 8, FakeChip::kIn}}, 1000);
  fake.chip.on_clock = [&](std::uint64_t clocks) { fake.chip.signal("go").set(clocks >= 100); };

  auto counter = std::make_unique<FakeChip>(std::initializer_list<FakeChip::Port>{
      {"enable", 1, FakeChip::kIn}, {"count", 8, FakeChip::kOut}});
  std::uint64_t counter_clocks = 0;
  counter->on_clock = [&, enable = counter->signal("enable"),
                       count = counter->signal("count")](std::uint64_t clocks) {
    counter_clocks = clocks;
    if (enable.high() && count.read() < 50) count.write(count.read() + 1);
  };
  fake.board.attach<Plug>(fake.chip, std::move(counter),
                          Socket{{"enable", "go"}, {"count", "answer"}, {"absent", "go"}});

  fake.board.run_clocks(110);
  EXPECT_EQ(fake.chip.signal("answer").read(), 10);
  fake.board.run_clocks(10'000);
  EXPECT_EQ(fake.chip.signal("answer").read(), 50);
  EXPECT_EQ(counter_clocks, 1 + 51);
}

TEST(Plug, ALoopThroughTheChipIsReported) {
  FakeBoard fake({{"out", 1, FakeChip::kOut}, {"in", 1, FakeChip::kIn}}, 1000);
  fake.chip.on_settle = [&] { fake.chip.signal("out").set(!fake.chip.signal("in").high()); };
  auto wire = std::make_unique<FakeChip>(
      std::initializer_list<FakeChip::Port>{{"a", 1, FakeChip::kIn}, {"y", 1, FakeChip::kOut}});
  wire->on_settle = [a = wire->signal("a"), y = wire->signal("y")] { y.write(a.read()); };
  fake.board.attach<Plug>(fake.chip, std::move(wire), Socket{{"a", "out"}, {"y", "in"}});
  EXPECT_THAT([&] { fake.board.run_clocks(1); }, test::refuses("combinational loop"));
}

}  // namespace
}  // namespace gamechip::sim
