#include "games/ppm/game.hpp"

#include <gtest/gtest.h>

#include <map>

#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::ppm {
namespace {

using test::refuses;

Game set_up(std::string_view code, std::string_view digits) {
  return Game::from_setup({{"code", code}, {"digits", digits}});
}

TEST(PpmGame, PlaysFigure4) {
  Game game = set_up("D5", "555598874000");
  std::vector<int> scores;
  for (const char* move : {"d1", "d0", "d0", "d0", "d2", "a1", "a0", "d3", "a0"}) {
    const Seat mover = game.to_move();
    game.play(Game::parse(move));
    scores.push_back(game.situation().points[index_of(mover)]);
  }
  EXPECT_EQ(scores, (std::vector{5, 50, 100, 150, 159, 231, 185, 192, 232}));
  EXPECT_EQ(to_line(game.state()), R"({"displays":"79D1","points":[232,192]})");
  EXPECT_EQ(to_line(game.setup()), R"({"code":"D5","digits":"555598874000"})");
}

TEST(PpmGame, AnAdjacencyOfZerosGivesAnotherMove) {
  Game game = set_up("11", "0000");
  game.play(Move::direct(3));
  EXPECT_EQ(game.to_move(), Seat::kFirst);
  EXPECT_EQ(game.view().now.my_points(), 0);
}

TEST(PpmGame, ASkipUsesADigitAndPassesTheTurn) {
  Game game = set_up("11", "1234");
  game.play(Move::skip());
  EXPECT_EQ(game.to_move(), Seat::kSecond);
  EXPECT_EQ(game.view().now.digits, (std::array<std::uint8_t, 3>{2, 3, 4}));
  EXPECT_TRUE(game.view().plays.empty());
}

TEST(PpmGame, ItTakesMoreThan255ToWin) {
  Game game = set_up("F0", "7870010");
  for (const char* move : {"d1", "a1", "skip", "skip", "skip"}) game.play(Game::parse(move));
  ASSERT_EQ(game.situation().points[1], 255);
  EXPECT_EQ(game.result(), Result::kUnfinished);
  game.play(Move::direct(3));
  EXPECT_EQ(game.result(), Result::kSecond);
  EXPECT_THAT([&] { game.play(Move::skip()); }, refuses<IllegalMove>("the game is over"));
}

TEST(PpmGame, NeedsADigitForEveryMoveAndThreeForAView) {
  Game game = set_up("11", "1");
  EXPECT_THAT([&] { game.view(); }, refuses<InputError>("has only 1 after the last move"));
  game.play(Move::skip());
  EXPECT_THAT([&] { game.play(Move::skip()); }, refuses<IllegalMove>("every move uses a digit"));
}

TEST(PpmGame, DealsEveryCodeWithoutAZero) {
  Random random(1);
  std::map<int, int> codes;
  for (int i = 0; i < 5000; ++i) ++codes[Game::deal(random).code().bits];
  EXPECT_EQ(codes.size(), 15 * 15);
  for (const auto& [code, count] : codes) EXPECT_TRUE(code >> 4 != 0 && (code & 0xF) != 0);
}

TEST(PpmGame, ReadsNotationInAnyCase) {
  EXPECT_EQ(Game::parse(" A3 "), Move::add(3));
  EXPECT_EQ(Game::parse("Skip"), Move::skip());
  EXPECT_EQ(set_up("d5", "").code().bits, 0xD5);
  EXPECT_THAT([] { Game::parse("d4"); }, refuses<IllegalMove>("d0 to d3"));
}

TEST(PpmGame, NamesWhatIsWrongWithASetup) {
  EXPECT_THAT([] { set_up("G5", "1"); }, refuses<InputError>("two hex digits"));
  EXPECT_THAT([] { set_up("5", "1"); }, refuses<InputError>("two hex digits"));
  EXPECT_THAT([] { set_up("D5", "12A4"); }, refuses<InputError>("from digit 3 it reads \"A4\""));
  EXPECT_THAT([] { Game::from_setup(Json()); }, refuses<InputError>("\"code\" is missing"));
}

}  // namespace
}  // namespace gamechip::ppm
