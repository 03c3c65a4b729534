#include "games/checkers/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::checkers {
namespace {

void play_all(Game& game, std::initializer_list<std::string_view> moves) {
  for (const std::string_view move : moves) game.play(game.parse(move));
}

/// Moves kings about, without a capture on offer or a position coming twice.
void wander(Game& game, int plies) {
  Random random(2);
  for (int tries = 0; plies > 0; ++tries) {
    ASSERT_LT(tries, 10'000);
    const Position now = game.position();
    const MoveList moves = legal_moves(now);
    const Move move = moves[random.below(moves.size())];
    const Bitboard home = now.mover == kBlack ? range_of(1, 12) : range_of(21, 32);
    if (!now.is_progress(move) && (move.to_bit() & home) != 0 &&
        std::ranges::count(game.positions(), now.after(move)) == 0) {
      game.play(move);
      --plies;
    }
  }
}

constexpr const char* kWanderingFen = "B:WK29,K30,K31:BK2,K3,K4";

TEST(CheckersGame, StartsFromItsSetup) {
  Game game = Game::from_setup({{"fen", "W:W18:B15,1"}});
  play_all(game, {"18x11"});
  EXPECT_EQ(to_line(game.setup()), R"({"fen":"W:W18:B1,15"})");
  EXPECT_EQ(to_line(game.state()), R"({"fen":"B:W11:B1"})");
  EXPECT_EQ(Game::from_setup(nullptr).position(), Position::start());
  EXPECT_EQ(Game::from_setup(Json::object()).position(), Position::start());
  EXPECT_TRUE(Game().setup().is_null());
}

TEST(CheckersGame, IsLostByASideWithNoPieces) {
  Game game(parse_fen("B:W18:B15"));
  play_all(game, {"15x22"});
  EXPECT_EQ(game.result(), Result::kFirst);
  EXPECT_THAT([&] { game.parse("22-26"); }, test::refuses("the game is over: White has no move"));
  EXPECT_EQ(Game(parse_fen("B:W18:B")).result(), Result::kSecond);
}

TEST(CheckersGame, IsLostByABlockedSideOnlyOnItsTurn) {
  EXPECT_EQ(Game(parse_fen("B:W32:B28")).result(), Result::kSecond);

  Game game(parse_fen("W:W32:B28"));
  EXPECT_EQ(game.result(), Result::kUnfinished);
  play_all(game, {"32-27"});
  EXPECT_EQ(game.result(), Result::kUnfinished);
}

TEST(CheckersGame, GivesTheOpponentAMoveBeforeANewKingJumps) {
  Game game(parse_fen("B:W26,27,21:B22"));
  play_all(game, {"22x31"});
  EXPECT_EQ(to_fen(game.position()), "W:W21,27:BK31");
  play_all(game, {"21-17", "31x24"});
  EXPECT_EQ(to_fen(game.position()), "W:W17:BK24");
}

TEST(CheckersGame, IsDrawnByTheThirdOccurrenceButMayBePlayedOn) {
  Game game(parse_fen("B:WK32:BK1"));
  play_all(game, {"1-5", "32-28", "5-1", "28-32", "1-6", "32-27", "6-1"});
  EXPECT_EQ(game.result(), Result::kUnfinished);
  play_all(game, {"27-32"});
  EXPECT_EQ(game.ending(), Ending::kRepetition);
  EXPECT_EQ(game.result(), Result::kDraw);
  play_all(game, {"1-5"});
  EXPECT_EQ(game.result(), Result::kUnfinished);
}

TEST(CheckersGame, IsDrawnByFortyMovesEachWithoutProgress) {
  Game game(parse_fen(kWanderingFen));
  wander(game, 79);
  EXPECT_EQ(game.result(), Result::kUnfinished);
  wander(game, 1);
  EXPECT_EQ(game.ending(), Ending::kNoProgress);
  EXPECT_EQ(game.result(), Result::kDraw);
  game.take_back();
  EXPECT_EQ(game.result(), Result::kUnfinished);
}

TEST(CheckersGame, StartsCountingAgainWhenAManMovesOrAKingCaptures) {
  Game game(parse_fen("B:WK32,21:BK14,1"));
  play_all(game, {"14-18", "32-27"});
  EXPECT_EQ(game.since_progress().size(), 3);
  play_all(game, {"1-5"});
  EXPECT_EQ(game.since_progress().size(), 1);
  play_all(game, {"27-23", "18x27"});
  EXPECT_EQ(game.since_progress().size(), 1);
}

TEST(CheckersGame, RefusesAMoveOfAnotherPositionAndChangesNothing) {
  Game game;
  const Move move = game.parse("11-15");
  game.play(move);
  EXPECT_THAT([&] { game.play(move); }, test::refuses<IllegalMove>("there is no piece on 11"));
  EXPECT_EQ(game.moves().size(), 1);
}

TEST(CheckersOpenings, ReachDifferentPositionsAndLoseNoPiece) {
  std::vector<Position> reached;
  for (const std::vector<Move>& opening : Game::openings()) {
    Game game;
    for (const Move move : opening) game.play(move);
    EXPECT_EQ(opening.size(), 3);
    EXPECT_EQ(std::ranges::count(reached, game.position()), 0);
    reached.push_back(game.position());
  }
  EXPECT_EQ(reached.size(), 174);  // As many as in the deck of three-move tournaments.

  const auto includes = [&](std::initializer_list<std::string_view> moves) {
    Game game;
    play_all(game, moves);
    return std::ranges::count(reached, game.position()) == 1;
  };
  EXPECT_TRUE(includes({"11-15", "23-19", "8-11"}));
  EXPECT_TRUE(includes({"11-15", "22-18", "15x22"}));
  EXPECT_FALSE(includes({"9-14", "21-17", "14x21"}));
}

}  // namespace
}  // namespace gamechip::checkers
