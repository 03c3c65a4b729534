// Blocks 4 and 5, each alone, against the report's tables and the C++ rules.

#include <gtest/gtest.h>

#include "circuits/ppm_play_check.hpp"
#include "circuits/ppm_points.hpp"
#include "games/ppm/rules.hpp"

namespace gamechip::ppm {
namespace {

class PpmPointsBlock : public testing::Test {
 protected:
  void apply(int displays, int digit, int position) {
    disp.write(displays);
    brwd.write(digit);
    encpsel.write(position);
    block->settle();
  }

  std::array<int, 4> adjacencies_from_pd3(int displays, int digit) {
    std::array<int, 4> found{};
    for (int position = 0; position < kPositions; ++position) {
      apply(displays, digit, position);
      found[3 - position] = nsd.value();
    }
    return found;
  }

  std::unique_ptr<sim::Circuit> block = circuits::ppm_points();
  sim::Signal disp = block->signal("disp"), brwd = block->signal("brwd");
  sim::Signal encpsel = block->signal("encpsel");
  sim::Signal nsd = block->signal("nsd"), rwd = block->signal("rwd");
};

TEST_F(PpmPointsBlock, MatchesTable24) {
  const std::vector<std::array<int, 3>> rows{
      {2, 0x7204, 0b0100}, {2, 0x7104, 0b0000}, {9, 0x0909, 0b0101}, {3, 0x3003, 0b1001},
      {3, 0x3001, 0b1000}, {6, 0x6660, 0b1110}, {6, 0x6666, 0b1111}};
  for (const auto& [digit, displays, eq] : rows) {
    apply(displays, digit, 0);
    EXPECT_EQ(block->signal("adjacency.eq").value(), eq) << std::hex << displays;
  }
}

TEST_F(PpmPointsBlock, MatchesTable25) {
  EXPECT_EQ(adjacencies_from_pd3(0xF20A, 2), (std::array{1, 0, 1, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x0C05, 5), (std::array{0, 0, 1, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x077F, 7), (std::array{2, 1, 1, 2}));
  EXPECT_EQ(adjacencies_from_pd3(0x33E3, 3), (std::array{1, 1, 3, 0}));
}

TEST_F(PpmPointsBlock, MatchesTable26) {
  EXPECT_EQ(adjacencies_from_pd3(0x7204, 2), (std::array{1, 0, 1, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x7104, 5), (std::array{0, 0, 0, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x0909, 9), (std::array{1, 0, 2, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x0509, 9), (std::array{0, 0, 1, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x3703, 3), (std::array{0, 1, 1, 0}));
  EXPECT_EQ(adjacencies_from_pd3(0x6660, 6), (std::array{2, 2, 2, 3}));
  EXPECT_EQ(adjacencies_from_pd3(0x8080, 8), (std::array{0, 2, 0, 1}));
}

TEST_F(PpmPointsBlock, GivesTheRulesRewardForEveryDigitOnEveryDisplay) {
  for (int inputs = 0; inputs < 1 << 22; ++inputs) {
    const Displays displays{static_cast<std::uint16_t>(inputs)};
    const int digit = inputs >> 16 & 0xF;
    const int position = inputs >> 20;
    apply(displays.bits, digit, position);
    const Effect effect = effect_of(displays, digit, Move::direct(position));
    if (nsd.value() != effect.adjacency || rwd.value() != effect.regular_reward()) {
      FAIL() << std::hex << digit << " on PD" << position << " of " << displays.bits;
    }
  }
}

TEST_F(PpmPointsBlock, AddsEveryRewardToEveryScore) {
  const std::array points{block->signal("p1pt"), block->signal("p2pt")};
  const sim::Signal selplyr = block->signal("selplyr");
  const sim::Signal coderwd = block->signal("coderwd");
  const sim::Signal npt = block->signal("npt");
  const sim::Signal ptovf = block->signal("ptovf");
  for (int inputs = 0; inputs < 1 << 22; ++inputs) {
    const int before = inputs & 0xFF;
    const int bonus = inputs >> 8 & 0xFF;
    const int digit = inputs >> 16 & 0xF;
    const int run = inputs >> 20;
    const int seat = std::popcount(static_cast<unsigned>(inputs)) % 2;
    selplyr.write(seat);
    points[seat].write(before);
    points[1 - seat].write(~before);
    coderwd.write(bonus);
    apply(digit * 0x1111 ^ (0x10 << 4 * run), digit, 0);

    const int total = before + (digit << run) + bonus;
    if (npt.value() != total % 256 || ptovf.high() != (total > kPointsLimit)) {
      FAIL() << before << " + " << (digit << run) << " + " << bonus;
    }
  }
}

class PpmPlayCheckBlock : public testing::Test {
 protected:
  /// The registers are written directly, to reach every state at once.
  void expect_the_rules(Code secret, Displays displays, int digit, Move play) {
    code.write(secret.bits);
    disp.write(displays.bits);
    rd.write(digit);
    add.set(play.is_add());
    lpsel.write(1U << play.position);
    block->settle();
    block->clock();

    const int played = effect_of(displays, digit, play).digit;
    if (brwd.value() != played || pdprd.high() != (played < digit) ||
        coderwd.value() != code_reward(secret, displays, play.position, played)) {
      FAIL() << std::hex << "code " << +secret.bits << ", displays " << displays.bits << ", RD "
             << digit << ", PD" << +play.position << (play.is_add() ? " adding" : "");
    }
  }

  std::unique_ptr<sim::Circuit> block = circuits::ppm_play_check();
  sim::Signal code = block->signal("code"), disp = block->signal("disp"), rd = block->signal("rd");
  sim::Signal add = block->signal("add"), lpsel = block->signal("lpsel");
  sim::Signal brwd = block->signal("brwd"), pdprd = block->signal("pdprd");
  sim::Signal coderwd = block->signal("coderwd");
};

TEST_F(PpmPlayCheckBlock, GivesTheRulesDigitAndCodeRewardForEveryCodeAndPlay) {
  for (int inputs = 0; inputs < 10 << 16 && !HasFailure(); ++inputs) {
    const Code secret{static_cast<std::uint8_t>(inputs >> 8)};
    // Every value of PD1 and PD0, and of PD3 and PD2, though not every pairing of the two.
    const Displays displays{
        static_cast<std::uint16_t>((inputs + secret.bits) << 8 | (inputs & 0xFF))};
    for (const Move play : kPlays) expect_the_rules(secret, displays, inputs >> 16, play);
  }
}

}  // namespace
}  // namespace gamechip::ppm
