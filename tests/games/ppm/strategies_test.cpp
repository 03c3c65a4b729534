#include "games/ppm/strategies.hpp"

#include <gtest/gtest.h>

#include "games/ppm/players.hpp"

namespace gamechip::ppm {
namespace {

/// A position for the first player, with a history that can be added to.
struct Position {
  Situation now;
  std::vector<ScoredPlay> plays;

  Position& after_own_plays(int count) {
    plays.resize(plays.size() + count);
    return *this;
  }
  Position& knowing(int position, int digit) {
    plays.push_back({{.mover = Seat::kSecond}, position, {.digit = digit}, 1});
    return *this;
  }
  View view() const { return {now, plays}; }
};

Position at(std::uint16_t displays, std::uint8_t rd, std::array<int, 2> points = {},
            std::uint8_t r1d = 0) {
  return {{.displays = {displays}, .digits = {rd, r1d, 0}, .points = points}};
}

TEST(PpmGreedy, TiesGoRightThenToTheDirectPlay) {
  EXPECT_EQ(greedy(at(0x0000, 5).now), Move::direct(0));
  EXPECT_EQ(greedy(at(0x3131, 5).now), Move::add(1));
  EXPECT_EQ(greedy(at(0x4C24, 4).now), Move::add(0));
}

TEST(PpmFirstAdjacent, SearchesFromTheLeft) {
  EXPECT_EQ(first_adjacent(at(0x1251, 5).now), Move::direct(2));
  EXPECT_EQ(first_adjacent(at(0x2751, 5).now), Move::add(3));
  EXPECT_EQ(first_adjacent(at(0x1234, 9).now), Move::direct(0));
}

TEST(PpmRoundRobin, CountsOnlyItsOwnPlays) {
  EXPECT_EQ(round_robin(at(0, 1).knowing(0, 1).view()), Move::direct(0));
  EXPECT_EQ(round_robin(at(0, 1).after_own_plays(3).view()), Move::direct(3));
  EXPECT_EQ(round_robin(at(0, 1).after_own_plays(5).view()), Move::add(1));
  EXPECT_EQ(round_robin(at(0, 1).after_own_plays(8).view()), Move::direct(0));
}

TEST(PpmCourse, WinsBeforeItPlaysACodeDigit) {
  EXPECT_EQ(course(at(0x9111, 5, {242, 0}).knowing(0, 5).view()), Move::add(3));
  EXPECT_EQ(course(at(0x9111, 5, {241, 0}).knowing(0, 5).view()), Move::direct(0));
}

TEST(PpmCourse, PlaysACodeDigitOnPd1FirstAndByAddingFirst) {
  EXPECT_EQ(course(at(0x9900, 5).knowing(0, 5).knowing(1, 5).view()), Move::add(1));
  EXPECT_EQ(course(at(0x9910, 5).knowing(0, 5).knowing(1, 5).view()), Move::direct(1));
  EXPECT_EQ(course(at(0x9910, 5).knowing(0, 5).view()), Move::add(0));
  EXPECT_EQ(course(at(0x9913, 0).knowing(0, 0).view()), Move::direct(0));
}

TEST(PpmCourse, KeepsTheTurnForACodeDigitThatComesNext) {
  EXPECT_EQ(course(at(0xC413, 1, {}, 7).knowing(1, 7).view()), Move::direct(0));
  EXPECT_EQ(course(at(0xC413, 1, {}, 6).knowing(1, 7).view()), Move::add(3));
}

TEST(PpmCourse, FillsZerosInItsFirstThreePlays) {
  EXPECT_EQ(course(at(0x9001, 5).after_own_plays(2).view()), Move::direct(1));
  EXPECT_EQ(course(at(0x9001, 5).after_own_plays(3).view()), Move::add(3));
}

TEST(PpmCourse, WhenAheadPrefersAdjacencyThenLowersTheDisplaysThenSkips) {
  EXPECT_EQ(course(at(0xC413, 1, {1, 0}).view()), Move::direct(0));
  EXPECT_EQ(course(at(0x1414, 2, {1, 0}).view()), Move::direct(0));
  EXPECT_EQ(course(at(0x1511, 2, {1, 0}).view()), Move::direct(2));
  EXPECT_EQ(course(at(0x1611, 2, {1, 0}).view()), Move::skip());
}

double course_score_against(std::string_view opponent, int games) {
  const Roster<Game> roster = players();
  const std::array seats{roster.make(PlayerSpec("course")), roster.make(PlayerSpec(opponent))};
  Random random(7);
  int wins = 0;
  for (int round = 0; round < games; ++round) {
    const Seat course_seat = round % 2 == 0 ? Seat::kFirst : Seat::kSecond;
    Game game = Game::deal(random);
    seats[1]->new_game(random());
    while (game.result() == Result::kUnfinished) {
      game.play(seats[game.to_move() == course_seat ? 0 : 1]->choose(game.view()));
    }
    wins += game.result() == win_for(course_seat) ? 1 : 0;
  }
  return 100.0 * wins / games;
}

TEST(PpmCourse, ScoresAsTheSpecificationSays) {
  EXPECT_NEAR(course_score_against("random", 100'000), 94.7, 0.3);
  EXPECT_NEAR(course_score_against("greedy", 100'000), 41.3, 0.6);
}

}  // namespace
}  // namespace gamechip::ppm
