// The chip with no host. RefereeWatch complains whenever its referee departs from the rules, and a
// complaint fails the script that is running.
#include <gmock/gmock.h>

#include <set>

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "machines/checkers/test_table.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

void await_reply(const TestTable& table) {
  table.run("wait 450ms");
  while (table->guide().prompt.find("thinking") != std::string::npos) table.run("wait 50ms");
}

/// Random moves against the chip. Returns the game as the rules have it.
Game play_out(const TestTable& table, std::uint64_t seed) {
  Random random(seed);
  for (;;) {
    await_reply(table);
    const Record record = table->record();
    Game game = Game::from_setup(record.setup);
    for (const std::string& move : record.moves) game.play(game.parse(move));
    if (game.result() != Result::kUnfinished) return game;
    const MoveList moves = legal_moves(game.position());
    table.act(random.below(8) == 0 && record.moves.size() >= 2
                  ? "back"
                  : to_string(moves[random.below(moves.size())]));
  }
}

/// Counts the strobes of the FIFO's pin WR.
class WriteCounter final : public sim::Component {
 public:
  explicit WriteCounter(const sim::Board& board) : strobe_(board.chip().signal("usb_wr")) {}
  Duration update(Duration /*now*/) override { return writes += strobe_.value(), sim::kNever; }
  int writes = 0;

 private:
  sim::Signal strobe_;
};

TEST(CheckersReferee, PlaysWholeGamesByTheRulesWithNothingOnTheLink) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const TestTable table({{"player", "chip:best,clocks=300"},
                           {"side", seed % 2 == 0 ? "black" : "white"},
                           {"time", "none"}});
    const auto& link = table.board().attach<WriteCounter>(table.board());
    const Game game = play_out(table, seed);
    EXPECT_EQ(table.fen(), to_fen(game.position()));
    EXPECT_EQ(table->observe().result, game.result());
    EXPECT_EQ(link.writes, 0);
  }
}

TEST(CheckersReferee, DrawsKingsEndingsByBothRulesSlowly) {
  std::set<Ending> endings;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const TestTable table({{"player", "chip:best,depth=1"},
                           {"fen", seed % 2 == 0 ? "B:WK32:BK1" : "B:WK32,K31:BK1,K2,K3"},
                           {"time", "none"}});
    const Game game = play_out(table, seed);
    EXPECT_EQ(table->observe().result, game.result());
    endings.insert(game.ending());
  }
  EXPECT_THAT(endings, ElementsAre(Ending::kNoMove, Ending::kRepetition, Ending::kNoProgress));
}

TEST(CheckersReferee, CountsTheRepeatsOfAGameThatWasLoaded) {
  const TestTable table({{"player", "chip:classic"}, {"side", "white"}});
  table.load("B:WK32:BK1", {"1-6", "32-27", "6-1", "27-32", "1-6", "32-27", "6-1"},
             {{"second", "person"}});
  table.act("27-32");
  table.run("expect DISPLAY Draw");
  table.act("back");
  EXPECT_EQ(table.fen(), "W:WK27:BK1");
}

TEST(CheckersReferee, SaysWhyItRefuses) {
  const TestTable table({{"player", "chip:classic"}, {"fen", "B:W15,29:B1,11"}});
  table.drag(1, 6);
  table.run("expect DISPLAY \"a capture is due\"");
  EXPECT_THAT(table->guide().warning, HasSubstr("a capture is compulsory: 11x18"));
  table.run("press BACK\nexpect DISPLAY \"no move to undo\"");
  table.act("11x18");
  await_reply(table);
  table.drag(1, 10);
  table.run("expect DISPLAY \"not a legal move\"");
  EXPECT_EQ(table->moves_made(), 2);
}

TEST(CheckersReferee, EndsAGameOnTimeWhileTheEngineThinks) {
  const TestTable table({{"player", "chip:best"}});
  table.act("11-15");
  table->set_clocks("09:00 00:00");
  table.run("expect DISPLAY \"You win on time\"");
  EXPECT_THAT(table->record().moves, ElementsAre("11-15"));
}

TEST(CheckersReferee, TakesOverWhereASolutionEnds) {
  const TestTable table({{"player", "chip:classic"}});
  table.load("B:W30,32:B1,2", {"1-5", "30-25", "5-9"});
  table.act("1-5");
  await_reply(table);
  table.act("2-7");
  await_reply(table);
  EXPECT_THAT(table->record().moves, ElementsAre("1-5", "30-25", "2-7", testing::_));
  table.act("back");
  table.act("back");
  EXPECT_EQ(table.fen(), "B:W30,32:B1,2");
}

TEST(CheckersReferee, TheInspectorShowsTheSearchDeepen) {
  const TestTable table({{"player", "chip:best"}, {"side", "white"}});
  const std::vector<sim::Probe> probes = table->inspector().probes();
  const sim::Signal horizon = std::ranges::find(probes, "horizon", &sim::Probe::name)->signal;
  std::set<int> depths;
  for (int ms = 0; ms < 50; ++ms, table.board().run_for(1ms)) depths.insert(horizon.value());
  EXPECT_GE(depths.size(), 3);
  EXPECT_GE(*depths.rbegin(), 8);
}

}  // namespace
}  // namespace gamechip::checkers
