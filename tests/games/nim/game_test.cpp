#include "games/nim/game.hpp"

#include <gtest/gtest.h>

#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::nim {
namespace {

using test::refuses;

Game played(std::string_view setup, std::initializer_list<std::string_view> moves = {}) {
  Game game = Game::from_setup(parse_json(setup));
  for (const std::string_view move : moves) game.play(Game::parse(move));
  return game;
}

TEST(NimGame, TheLastPieceWinsOrInMisereLoses) {
  EXPECT_EQ(played(R"({"stacks":[2,1]})", {"1-2"}).result(), Result::kUnfinished);
  EXPECT_EQ(played(R"({"stacks":[2,1]})", {"1-2", "2-1"}).result(), Result::kSecond);
  EXPECT_EQ(played(R"({"stacks":[2,1],"misere":true})", {"1-2", "2-1"}).result(), Result::kFirst);
}

TEST(NimGame, WithoutPiecesTheFirstPlayerCannotMove) {
  EXPECT_EQ(played(R"({"stacks":[0,0]})").result(), Result::kSecond);
  EXPECT_EQ(played(R"({"stacks":[0,0],"misere":true})").result(), Result::kFirst);
}

TEST(NimGame, StartsFromThreeSevensUnlessTold) {
  const Game game = played("null", {"2-3"});
  EXPECT_EQ(to_line(game.state()), R"({"stacks":[7,4,7]})");
  EXPECT_EQ(to_line(game.setup()), R"({"stacks":[7,7,7],"misere":false})");
}

TEST(NimGame, AStackHasSixtyFourBits) {
  const Game game = played(R"({"stacks":[18446744073709551615,"9"]})", {"1-18446744073709551614"});
  EXPECT_EQ(game.view().stacks, (Stacks{1, 9}));
}

TEST(NimGame, NamesTheRuleThatAMoveBreaks) {
  for (const auto& [move, rule] : {std::pair{"1-3", "stack 1 has only 2 pieces"},
                                   {"2-1", "stack 2 is empty"},
                                   {"3-1", "no stack 3: the game has 2 stacks"},
                                   {"0-1", "counted from 1"},
                                   {"1-0", "at least one piece"},
                                   {"1", "a stack and a number"},
                                   {"1--1", "a stack and a number"},
                                   {"1-18446744073709551617", "a stack and a number"}}) {
    const std::string_view text = move;
    EXPECT_THAT([&] { played(R"({"stacks":[2,0]})", {text}); }, refuses<IllegalMove>(rule));
  }
  const auto play_on = [] { played(R"({"stacks":[1]})", {"1-1", "1-1"}); };
  EXPECT_THAT(play_on, refuses<IllegalMove>("the game is over"));
}

TEST(NimGame, RefusesABadSetup) {
  for (const auto& [setup, cause] : {std::pair{R"({"stacks":[]})", "one or more sizes"},
                                     {R"({"stacks":7})", "one or more sizes"},
                                     {R"({"stacks":[1,-1]})", "stack 2 must be a whole number"},
                                     {R"({"stacks":[1.5]})", "stack 1 must be a whole number"},
                                     {R"({"stacks":[18446744073709551616]})", "stack 1 must be"},
                                     {R"({"stack":[1]})", "stacks"},
                                     {R"({"misere":[]})", "misere"},
                                     {"[1]", "must be an object"}}) {
    const std::string_view text = setup;
    EXPECT_THAT([&] { played(text); }, refuses<InputError>(cause));
  }
}

}  // namespace
}  // namespace gamechip::nim
