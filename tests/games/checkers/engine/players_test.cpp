#include "games/checkers/engine/players.hpp"

#include <gtest/gtest.h>

#include "games/checkers/engine/play_out.hpp"
#include "games/checkers/fen.hpp"
#include "support/formats/json.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

/// The move and what the player says of it.
Json opinion_of(Player<Game>& player, const Game& game) {
  Json details{{"move", to_string(player.choose(game))}};
  player.explain(details);
  return details;
}

Json opinion_of(const std::string& player, const Game& game) {
  return opinion_of(*players().make(PlayerSpec(player)), game);
}

/// The first player's wins less its losses, over pairs of games from different openings.
int lead_over(std::string_view first, std::string_view second, int pairs) {
  int lead = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    Game game;
    const auto openings = Game::openings();
    for (const Move move : openings[pair * 13 % openings.size()]) game.play(move);
    for (const Seat seat : {kBlack, kWhite}) {
      const Result result = seat == kBlack ? play_out(game, first, second, pair)
                                           : play_out(game, second, first, pair);
      if (result != Result::kDraw) lead += result == win_for(seat) ? 1 : -1;
    }
  }
  return lead;
}

TEST(CheckersBest, GivesAManToTakeTwoAndExplainsIt) {
  const Json details =
      opinion_of("best,depth=8,tables=none", Game(parse_fen("W:W23,27,32:B14,16")));
  EXPECT_EQ(details["main_line"], Json({"23-19", "16x23", "27x18x9"}));
  EXPECT_EQ(details["wins_in"], 3);
}

TEST(CheckersBest, DependsOnlyOnTheSeedAfterANewGame) {
  const auto player = players().make(PlayerSpec("best,level=8"));
  const auto opinion = [&](std::uint64_t seed) {
    player->new_game(seed);
    return opinion_of(*player, Game());
  };
  const Json first = opinion(1);
  EXPECT_NE(opinion(2), first);
  EXPECT_EQ(opinion(1), first);
}

TEST(CheckersBest, KeepsToTheAllowanceOnlyWhileItHasOne) {
  const auto player = players().make(PlayerSpec("best,depth=9,threads=1,tables=none"));
  player->hurry(Duration(1));
  EXPECT_EQ(opinion_of(*player, Game())["depth"], 1);
  player->hurry(std::nullopt);
  EXPECT_EQ(opinion_of(*player, Game())["depth"], 9);
}

TEST(CheckersBest, AccountsForTheTimeOfItsOtherThreads) {
  EXPECT_EQ(players().make(PlayerSpec("best,tables=none"))->cpu_time_elsewhere(), std::nullopt);
  const auto player = players().make(PlayerSpec("best,depth=9,threads=2,tables=none"));
  EXPECT_EQ(player->cpu_time_elsewhere(), Duration());
  player->choose(Game());
  EXPECT_GT(player->cpu_time_elsewhere(), Duration());
}

TEST(CheckersBest, PlaysWithAnotherNetwork) {
  const test::ScratchFolder folder;
  const std::string network = folder.write(
      "my own.network", test::read_file(test::source_path("tests/fixtures/checkers-v1.network")));
  const std::string player = "best,depth=4,tables=none";
  EXPECT_NE(opinion_of(player + ",network=" + network, Game()), opinion_of(player, Game()));
  EXPECT_THAT([&] { opinion_of(player + ",network=" + folder / "absent", Game()); },
              test::refuses<InputError>("absent"));
}

TEST(CheckersBest, WinsTheCommonEndingsWithinTheDrawRules) {
  for (const char* fen : {"B:WK32:BK1,K2", "B:WK32,K5:BK2,K3,K4"}) {
    EXPECT_EQ(play_out(Game(parse_fen(fen)), "best,nodes=50000,tables=none",
                       "best,nodes=20000,tables=none"),
              Result::kFirst)
        << fen;
  }
}

TEST(CheckersBest, BeatsClassic) {
  EXPECT_GE(lead_over("best,nodes=10000,tables=none", "classic", 4), 5);
}

TEST(CheckersBest, GrowsStrongerWithItsLevel) {
  EXPECT_GT(lead_over("best,level=3,hash=1", "best,level=1,hash=1", 8), 8);
  EXPECT_GT(lead_over("best,level=6,hash=1", "best,level=3,hash=1", 8), 8);
}

TEST(CheckersBest, RefusesALevelOrThreadsThatItLacks) {
  EXPECT_THAT([] { players().make(PlayerSpec("best,threads=0")); }, test::refuses("threads"));
  EXPECT_THAT([] { players().make(PlayerSpec("best,level=11")); }, test::refuses("level"));
}

}  // namespace
}  // namespace gamechip::checkers
