#include <gtest/gtest.h>

#include "devices/catalog.hpp"
#include "testing/fake_chip.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

/// The microseconds after a press at which a chip sees its active-low pin change.
std::vector<std::uint64_t> edges_after_press(Duration bounce, std::uint64_t seed) {
  test::FakeBoard fake({{"key_n", 1, test::FakeChip::kIn}}, 1'000'000);
  mount_all(fake.board,
            {.parts = {{"buttons", "KEYS", "", {}, {{"contacts", "key_n", true}}, {{"KEY"}}}}});
  fake.board.bounce() = {bounce, Random(seed)};

  std::vector<std::uint64_t> edges;
  fake.chip.on_clock = [&, pin = fake.chip.signal("key_n"),
                        last = true](std::uint64_t clocks) mutable {
    if (std::exchange(last, pin.high()) != pin.high()) edges.push_back(clocks - 1);
  };
  fake.board.operate("KEY", true);
  fake.board.run_for(20ms);
  EXPECT_EQ(fake.board.read("KEY"), "on");
  return edges;
}

TEST(Contacts, CloseAtOnceAndCleanlyWithoutBounce) {
  EXPECT_EQ(edges_after_press(0ms, 1), std::vector<std::uint64_t>{0});
}

TEST(Contacts, ChatterWithinTheBounceAndEndClosed) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto edges = edges_after_press(5ms, seed);
    ASSERT_GE(edges.size(), 3);
    EXPECT_EQ(edges.size() % 2, 1);
    EXPECT_EQ(edges.front(), 0);
    EXPECT_LE(edges.back(), 5000);
  }
}

TEST(Contacts, BounceFollowsTheSeed) {
  EXPECT_EQ(edges_after_press(5ms, 1), edges_after_press(5ms, 1));
  EXPECT_NE(edges_after_press(5ms, 1), edges_after_press(5ms, 2));
}

}  // namespace
}  // namespace gamechip::devices
