#include "games/checkers/players.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

#include "games/checkers/classic.hpp"
#include "games/checkers/evaluation.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "support/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::checkers {
namespace {

/// Unfinished games of every length, played at random.
std::vector<Game> random_games(int how_many) {
  Random random(7);
  std::vector<Game> games;
  while (std::ssize(games) < how_many) {
    Game game;
    for (int plies = random.below(70); plies > 0 && game.ending() == Ending::kNone; --plies) {
      const MoveList moves = legal_moves(game.position());
      game.play(moves[random.below(moves.size())]);
    }
    if (game.ending() == Ending::kNone) games.push_back(game);
  }
  return games;
}

Result play_out(Game game, std::string_view black, std::string_view white, std::uint64_t seed = 0) {
  const std::array sides{players().make(PlayerSpec(black)), players().make(PlayerSpec(white))};
  for (const auto& side : sides) side->new_game(seed);
  while (game.result() == Result::kUnfinished) {
    game.play(sides[index_of(game.to_move())]->choose(game));
  }
  return game.result();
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

Score minimax(const Position& position, int ply) {
  const MoveList moves = legal_moves(position);
  Score best = loss_in(ply);
  if (!moves.empty() && ply >= 6 && !moves[0].is_capture()) {
    const auto points = [&](Seat side) {
      return count(position.men_of(side)) + 2 * count(position.kings_of(side));
    };
    return kMan * (points(position.mover) - points(other(position.mover)));
  }
  for (const Move move : moves) best = std::max(best, -minimax(position.after(move), ply + 1));
  return best;
}

TEST(CheckersClassic, IsMinimaxToSixPliesAndThenCaptures) {
  for (const Game& game : random_games(25)) {
    const Thought thought = classic_search(game.position());
    EXPECT_EQ(thought.score, minimax(game.position(), 0));
    EXPECT_EQ(thought.score, -minimax(game.position().after(thought.line.front()), 1));
  }
}

TEST(CheckersEvaluation, FavoursNeitherColour) {
  for (const Game& game : random_games(300)) {
    Position turned{.mover = other(game.to_move())};
    for (Square square = 1; square <= kSquares; ++square) {
      if (const auto piece = game.position().at(square)) {
        turned.put(kSquares + 1 - square, Piece{other(piece->side), piece->king});
      }
    }
    ASSERT_EQ(evaluate(turned), evaluate(game.position())) << to_fen(turned);
  }
}

TEST(CheckersBest, GivesAManToTakeTwoAndExplainsIt) {
  BestPlayer player(PlayerSpec("best,depth=8"));
  EXPECT_EQ(to_string(player.choose(Game(parse_fen("W:W23,27,32:B14,16")))), "23-19");
  Json details;
  player.explain(details);
  EXPECT_EQ(details["main_line"], Json({"23-19", "16x23", "27x18x9"}));
  EXPECT_EQ(details["wins_in"], 3);
}

TEST(CheckersBest, GivesALegalLineAndKeepsToItsNodes) {
  Engine engine(1 << 16);
  for (Game& game : random_games(100)) {
    const Thought thought = engine.think(game, {.nodes = 3000});
    EXPECT_LE(thought.nodes, 3100);
    ASSERT_FALSE(thought.line.empty());
    for (const Move move : thought.line) ASSERT_NO_THROW(game.play(move));
  }
}

TEST(CheckersBest, DependsOnlyOnTheSeedAfterANewGame) {
  BestPlayer player(PlayerSpec("best,level=8"));
  const auto opinion = [&](std::uint64_t seed) {
    player.new_game(seed);
    player.choose(Game());
    Json details;
    player.explain(details);
    return details;
  };
  const Json first = opinion(1);
  EXPECT_NE(opinion(2), first);
  EXPECT_EQ(opinion(1), first);
}

TEST(CheckersBest, StopsWhenAnotherThreadAsks) {
  Thought thought;
  std::jthread thinker(
      [&](const std::stop_token& stop) { thought = Engine().think(Game(), {.stop = stop}); });
  thinker.request_stop();
  thinker.join();
  EXPECT_FALSE(thought.line.empty());
  EXPECT_LT(thought.depth, kMaxDepth);
}

TEST(CheckersBest, HasAMoveHoweverShortTheTime) {
  EXPECT_FALSE(Engine().think(Game(), {.time = Duration(1)}).line.empty());
  EXPECT_FALSE(Engine().think(Game(), {.nodes = 1}).line.empty());
}

TEST(CheckersBest, TakesADrawByRepetitionWhenBehind) {
  Game game(parse_fen("B:WK32,K29,K30:BK1"));
  for (const char* move : {"1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1", "28-32"}) {
    game.play(game.parse(move));
  }
  const Thought thought = Engine().think(game, {.depth = 6});
  EXPECT_EQ(to_string(thought.line.front()), "1-5");
  EXPECT_EQ(thought.score, 0);
}

TEST(CheckersBest, WinsTheCommonEndingsWithinTheDrawRules) {
  for (const char* fen : {"B:WK32:BK1,K2", "B:WK32,K5:BK2,K3,K4"}) {
    EXPECT_EQ(play_out(Game(parse_fen(fen)), "best,nodes=100000", "best,nodes=20000"),
              Result::kFirst)
        << fen;
  }
}

TEST(CheckersBest, BeatsClassic) { EXPECT_GE(lead_over("best,nodes=10000", "classic", 4), 5); }

TEST(CheckersBest, GrowsStrongerWithItsLevel) {
  EXPECT_GT(lead_over("best,level=3,hash=1", "best,level=1,hash=1", 8), 8);
  EXPECT_GT(lead_over("best,level=6,hash=1", "best,level=3,hash=1", 8), 8);
}

TEST(CheckersBest, RefusesALevelThatItLacks) {
  EXPECT_THAT([] { players().make(PlayerSpec("best,level=11")); }, test::refuses("level"));
}

}  // namespace
}  // namespace gamechip::checkers
