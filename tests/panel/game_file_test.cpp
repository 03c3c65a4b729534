#include "panel/game/game_file.hpp"

#include <gmock/gmock.h>

#include "panel/workspace_fixture.hpp"
#include "testing/errors.hpp"

namespace gamechip::panel {
namespace {

using test::refuses;

std::vector<GameHeading> games_in(std::string_view text) {
  LineReader file = LineReader::from_text(text, "saved");
  return list_games(file);
}

using GameFile = AnyWorkspace;

TEST_F(GameFile, AnyGameOfItCanBeListedAndLoaded) {
  const std::string file = R"([Black "Ann"] [White "Ben"] [Event "Club night"] [Date "????.??.??"]
1. 11-15 23-19 *

[FEN "B:W33:B1"] *

[Black "Cy"] [White "Di"]
1. 9-13 22-18 2. 10-15 *
)";
  const std::vector<GameHeading> games = games_in(file);
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(games[0].title, "Ann v Ben, Club night");
  EXPECT_EQ(games[2].line, 6);
  EXPECT_EQ(load(file, 3), "Loaded 3 moves of game 3 in saved.");
  EXPECT_EQ(game().record().moves.front(), "9-13");
  EXPECT_THAT([&] { load(file, 2); }, refuses("saved, line 4"));
  EXPECT_THAT([&] { load(file, 4); }, refuses("saved has 3 games, so there is no game 4"));
}

TEST_F(GameFile, DamageCostsOnlyTheRestOfTheFile) {
  const std::string line = R"({"game":"nim","moves":["1-1"]})"
                           "\n";
  const std::string file = line + line + line + std::string(LineReader::kMaxLineBytes + 1, 'x');
  EXPECT_THAT(games_in(file).back().error, testing::HasSubstr("line 4"));
  EXPECT_EQ(load(file, 2), "Loaded 1 move of game 2 in saved.");
}

TEST_F(GameFile, TheListShowsNoSecret) {
  EXPECT_EQ(games_in(R"({"game":"mastermind","setup":{"secret":"7654"},"moves":[]})")[0].title,
            "mastermind");
}

TEST_F(GameFile, TakesBareFensAsPeopleSaveThem) {
  for (const char* text : {"W:W18,K22:B1,2", "\xEF\xBB\xBFw: w18, k22 : b1-2.\r\n",
                           "# A problem\n\nFEN \"W:W18,K22:B1,2\"\n"}) {
    EXPECT_EQ(load(text), "Loaded the start of the game in saved.") << text;
    EXPECT_EQ(game().record().setup["fen"], "W:W18,K22:B1,2");
    EXPECT_EQ(game().settings().get("side"), "white");
  }
  EXPECT_EQ(games_in("B:W32:B1\n\nB:W31:B2\n")[1].title, "B:W31:B2");
  EXPECT_THAT([&] { load("\nB:W33:B1"); }, refuses("saved, line 2: setup: bad FEN"));
}

}  // namespace
}  // namespace gamechip::panel
