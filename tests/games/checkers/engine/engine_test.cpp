#include "games/checkers/engine/engine.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "games/checkers/engine/bench.hpp"
#include "games/checkers/engine/transposition.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/random_games.hpp"

namespace gamechip::checkers {
namespace {

// A change that is meant to leave the search alone must leave this alone. Any other change needs a
// match to show that it helps; see docs/checkers/best.md.
TEST(CheckersEngine, HasItsFingerprint) { EXPECT_EQ(bench_nodes({.depth = 12}), 205'816); }

TEST(CheckersEngine, GivesALegalLineAndKeepsToItsNodes) {
  Engine engine({.table_bytes = 1 << 16});
  for (Game& game : random_games(100)) {
    const SearchResult found = engine.think(game, {.nodes = 3000});
    EXPECT_LE(found.nodes, 3100);
    ASSERT_FALSE(found.line.empty());
    for (const Move move : found.line) ASSERT_NO_THROW(game.play(move));
  }
}

TEST(CheckersEngine, StopsWhenAnotherThreadAsks) {
  SearchResult found;
  std::jthread background_player(
      [&](const std::stop_token& stop) { found = Engine().think(Game(), {.stop = stop}); });
  background_player.request_stop();
  background_player.join();
  EXPECT_FALSE(found.line.empty());
  EXPECT_LT(found.depth, kMaxDepth);
}

TEST(CheckersEngine, HasAMoveHoweverShortTheTime) {
  EXPECT_FALSE(Engine().think(Game(), {.time = Duration(1)}).line.empty());
  EXPECT_FALSE(Engine().think(Game(), {.nodes = 1}).line.empty());
}

TEST(CheckersEngine, TakesADrawByRepetitionWhenBehind) {
  Game game(parse_fen("B:WK32,K29,K30:BK1"));
  for (const char* move : {"1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1", "28-32"}) {
    game.play(game.parse(move));
  }
  const SearchResult found = Engine().think(game, {.depth = 6});
  EXPECT_EQ(to_string(found.line.front()), "1-5");
  EXPECT_EQ(found.score, 0);
}

TEST(CheckersEngine, SeesTheDrawForWantOfProgressComing) {
  // The kings wander, without a repetition or a capture, until one move is left.
  Game game(parse_fen("B:WK32:BK1,K2,K3"));
  Random random(1);
  while (std::ssize(game.moves()) < kQuietPliesToDraw - 2) {
    const MoveList moves = legal_moves(game.position());
    const Move move = moves[random.below(moves.size())];
    const Bitboard home = game.to_move() == kBlack ? range_of(1, 12) : range_of(21, 32);
    if ((move.to_bit() & home) == 0) continue;
    game.play(move);
    if (game.ending() != Ending::kNone) game.take_back();
  }
  EXPECT_EQ(Engine().think(game, {.depth = 6}).score, 0);
  EXPECT_GT(Engine().think(Game(game.position()), {.depth = 6}).score, kMan);
}

TEST(CheckersEngine, SearchesOnSeveralThreads) {
  Engine engine({.table_bytes = 1 << 16});
  for (Game& game : random_games(20)) {
    const SearchResult found = engine.think(game, {.nodes = 5000, .threads = 3});
    ASSERT_FALSE(found.line.empty());
    for (const Move move : found.line) ASSERT_NO_THROW(game.play(move));
  }
  const Game shot(parse_fen("W:W23,27,32:B14,16"));
  EXPECT_EQ(engine.think(shot, {.depth = 8, .threads = 4}).score, -loss_in(3));
  // Each helper finishes at least its first depth.
  EXPECT_GT(Engine().think(Game(), {.nodes = 1000, .threads = 2}).nodes,
            Engine().think(Game(), {.nodes = 1000}).nodes);
}

TEST(CheckersTranspositions, MeasureAWinFromWhereItIsFound) {
  using Bound = TranspositionTable::Bound;
  constexpr std::uint64_t kHash = 0xFEDCBA9876543210;
  TranspositionTable table(1 << 10);
  for (const auto& [stored, found] :
       {std::pair{-37, -37}, {loss_in(9), loss_in(7)}, {kTableWin - 9, kTableWin - 7}}) {
    table.store(kHash, 5, {stored, kMaxDepth, Bound::kUpper, 48});
    const auto entry = table.find(kHash, 3).value_or(TranspositionTable::Entry{});
    EXPECT_EQ(std::tuple(entry.score, entry.depth, entry.bound, entry.move),
              std::tuple(found, kMaxDepth, Bound::kUpper, 48));
  }
  EXPECT_FALSE(table.find(kHash ^ std::uint64_t{1} << 63, 3));
  table.clear();
  EXPECT_FALSE(table.find(kHash, 3));
}

}  // namespace
}  // namespace gamechip::checkers
