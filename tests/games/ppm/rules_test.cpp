#include "games/ppm/rules.hpp"

#include <gtest/gtest.h>

namespace gamechip::ppm {
namespace {

TEST(PpmRules, AdjacencyMatchesTable25) {
  EXPECT_EQ(adjacency({0xF20A}, 1, 2), 1);
  EXPECT_EQ(adjacency({0x0C05}, 3, 5), 0);
  EXPECT_EQ(adjacency({0x077F}, 0, 7), 2);
  EXPECT_EQ(adjacency({0x33E3}, 1, 3), 3);
}

TEST(PpmRules, AdjacencyMatchesTable26) {
  const auto from_pd3 = [](Displays displays, int digit) {
    return std::array{adjacency(displays, 3, digit), adjacency(displays, 2, digit),
                      adjacency(displays, 1, digit), adjacency(displays, 0, digit)};
  };
  EXPECT_EQ(from_pd3({0x7204}, 2), (std::array{1, 0, 1, 0}));
  EXPECT_EQ(from_pd3({0x7104}, 5), (std::array{0, 0, 0, 0}));
  EXPECT_EQ(from_pd3({0x0909}, 9), (std::array{1, 0, 2, 0}));
  EXPECT_EQ(from_pd3({0x0509}, 9), (std::array{0, 0, 1, 0}));
  EXPECT_EQ(from_pd3({0x3703}, 3), (std::array{0, 1, 1, 0}));
  EXPECT_EQ(from_pd3({0x6660}, 6), (std::array{2, 2, 2, 3}));
  EXPECT_EQ(from_pd3({0x8080}, 8), (std::array{0, 2, 0, 1}));
}

TEST(PpmRules, TheEndsDoNotWrap) {
  EXPECT_EQ(adjacency({0x5120}, 0, 5), 0);
  EXPECT_EQ(adjacency({0x0125}, 3, 5), 0);
}

TEST(PpmRules, AddingWrapsAtSixteen) {
  EXPECT_EQ(effect_of({0x007E}, 9, Move::add(0)), (Effect{.digit = 7, .adjacency = 1}));
}

TEST(PpmRules, EachAdjacencyDoublesTheReward) {
  EXPECT_EQ(effect_of({0xFFF6}, 9, Move::add(0)).regular_reward(), 120);
  EXPECT_EQ(effect_of({0x1FF6}, 9, Move::add(0)).regular_reward(), 60);
  EXPECT_EQ(effect_of({0xF1F6}, 9, Move::add(0)).regular_reward(), 30);
  EXPECT_EQ(effect_of({0xFF16}, 9, Move::add(0)).regular_reward(), 15);
}

TEST(PpmRules, CodeRewardDependsOnTheOtherCodeDisplay) {
  const Code code{0xD5};
  EXPECT_EQ(code_reward(code, {0x0000}, 0, 5), 40);
  EXPECT_EQ(code_reward(code, {0x00D0}, 0, 5), 0xD5);
  EXPECT_EQ(code_reward(code, {0x0005}, 1, 0xD), 0xD5);
  EXPECT_EQ(code_reward(code, {0x00D5}, 1, 5), 0);
  EXPECT_EQ(code_reward(code, {0x00D5}, 2, 0), 0);
}

TEST(PpmRules, ACodeDigitOfZeroPaysOnlyWithItsPartner) {
  EXPECT_EQ(code_reward({0x50}, {0x0010}, 0, 0), 0);
  EXPECT_EQ(code_reward({0x50}, {0x0051}, 0, 0), 0x50);
}

}  // namespace
}  // namespace gamechip::ppm
