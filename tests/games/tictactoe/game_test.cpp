#include "games/tictactoe/game.hpp"

#include <gtest/gtest.h>

#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::tictactoe {
namespace {

using test::refuses;

Game played(std::string_view cells) {
  Game game;
  for (const char cell : cells) game.play({cell - '0'});
  return game;
}

TEST(TicTacToeGame, CellsAreMarkedByWhoMovedFirst) {
  EXPECT_EQ(played("15").state()["cells"], "1...2....");
  EXPECT_EQ(played("159").state()["cells"], "1...2...1");
}

TEST(TicTacToeGame, EitherPlayerWinsWithALine) {
  EXPECT_EQ(played("1425").result(), Result::kUnfinished);
  EXPECT_EQ(played("14253").result(), Result::kFirst);
  EXPECT_EQ(played("132587").result(), Result::kSecond);
}

TEST(TicTacToeGame, AWinOnTheNinthMoveIsNotADraw) {
  EXPECT_EQ(played("123456879").result(), Result::kFirst);
  EXPECT_EQ(played("123546879").result(), Result::kDraw);
}

TEST(TicTacToeGame, NamesTheRuleThatAMoveBreaks) {
  EXPECT_THAT([] { played("55"); }, refuses<IllegalMove>("cell 5 is taken"));
  EXPECT_THAT([] { played("142536"); }, refuses<IllegalMove>("three in a line"));
  EXPECT_THAT([] { played("1235468791"); }, refuses<IllegalMove>("the board is full"));
  EXPECT_THAT([] { played("0"); }, refuses<IllegalMove>("1 to 9"));
  for (const char* text : {"", "0", "10", "-1", "a", "4294967297", "1 2"}) {
    EXPECT_THAT([&] { Game::parse(text); }, refuses<IllegalMove>("1 to 9")) << text;
  }
  EXPECT_EQ(Game::parse(" 7 "), Move{7});
}

TEST(TicTacToeGame, HasNoSetup) {
  EXPECT_EQ(Game::from_setup(Json::object()).view(), Position{});
  const Json setup{{"cells", "1........"}};
  EXPECT_THAT([&] { Game::from_setup(setup); }, refuses<InputError>("an empty board"));
}

}  // namespace
}  // namespace gamechip::tictactoe
