#include "arena/matches/tournament.hpp"

#include <gtest/gtest.h>

#include <map>

#include "arena/coins.hpp"
#include "testing/errors.hpp"

namespace gamechip::test {
namespace {

std::vector<Record> records_of(const Plan& plan) {
  std::vector<Record> records;
  run_tournament(plan, {.save = [&](const Record& record) { records.push_back(record); }});
  return records;
}

TEST(Match, PlaysEachDealTwiceWithTheSeatsSwapped) {
  const std::vector<Record> games = records_of(plan_of({"best", "random"}, 20));
  ASSERT_EQ(games.size(), 40);
  std::map<std::string, int> deals;
  for (std::size_t i = 0; i < games.size(); i += 2) {
    EXPECT_EQ(games[i].setup, games[i + 1].setup);
    EXPECT_EQ(games[i].extra["first"], "best");
    EXPECT_EQ(games[i + 1].extra["second"], "best");
    ++deals[to_line(games[i].setup)];
  }
  EXPECT_GT(deals.size(), 5);
}

TEST(Match, CountsWhatItsRecordsShow) {
  const Plan plan = plan_of({"best", "random"}, 100);
  std::uint64_t wins = 0;
  for (const Record& game : records_of(plan)) {
    const Verdict verdict = coins().replay(game);
    ASSERT_TRUE(verdict.ok());
    wins += game.extra[name_of(verdict.result)] == "best" ? 1 : 0;
  }
  const Results results = run_tournament(plan);
  EXPECT_EQ(results.total(0).wins, wins);
  EXPECT_EQ(results.total(1).wins, 200 - wins);
  EXPECT_GT(wins, 150);
}

TEST(Match, IsTheSameOnAnyNumberOfThreadsButNotForAnotherSeed) {
  Plan plan = plan_of({"random", "random", "most"}, 150);
  const auto alone = games_of(plan);
  EXPECT_EQ(games_of(plan, {.threads = 2}), alone);
  EXPECT_EQ(games_of(plan, {.threads = 7}), alone);
  plan.seed = 2;
  EXPECT_NE(games_of(plan), alone);
}

TEST(Match, StopsAtTheSamePairWhenTheSequentialTestDecides) {
  Plan plan = plan_of({"most", "random"}, 1'000'000);
  plan.sprt = {.elo0 = 0, .elo1 = 15};
  const Results alone = run_tournament(plan);
  EXPECT_TRUE(alone.complete());
  EXPECT_EQ(alone.decision(), Sprt::Decision::kH1);
  EXPECT_LT(alone.pairs(), 1000);
  EXPECT_EQ(run_tournament(plan, {.threads = 5}).total(0), alone.total(0));
}

TEST(Match, IntervalsCoverTheTrueScoreOfRealGames) {
  int covered = 0;
  Plan plan = plan_of({"random", "random"}, 50);
  for (plan.seed = 1; plan.seed <= 200; ++plan.seed) {
    const Interval interval = score_interval(run_tournament(plan).total(0).pairs);
    covered += interval.low <= 0.5 && 0.5 <= interval.high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 190, 8);
}

TEST(Match, CallsADrawAtTheMoveLimitAndReplaySaysSo) {
  const Plan plan = plan_of({"idle", "idle"}, 1);
  EXPECT_EQ(run_tournament(plan).total(0).draws, 2);
  Record game = records_of(plan).front();
  const Verdict verdict = coins().replay(game);
  EXPECT_EQ(verdict.moves, 40);
  EXPECT_EQ(verdict.result, Result::kDraw);
  EXPECT_EQ(verdict.termination, Termination::kMoveLimit);

  game.moves.pop_back();
  EXPECT_EQ(coins().replay(game).result, Result::kUnfinished);
}

TEST(Match, AnIllegalMoveOrAStallForfeitsThatGameAlone) {
  for (const auto& [player, reason] :
       {std::pair{"cheat", "illegal move 9: take 0 to 3 coins, and no more than there are"},
        std::pair{"stall", "no decision <yet>"}}) {
    const Results results = run_tournament(plan_of({player, "random"}, 10));
    EXPECT_EQ(results.total(0), (Tally{.losses = 20, .forfeits = 20, .pairs = {10}}));
    EXPECT_EQ(results.total(1).opponent_forfeits, 20);
    ASSERT_EQ(results.forfeits().size(), Results::kForfeitsKept);

    const ForfeitedGame& game = results.forfeits()[1];
    EXPECT_EQ(game.entrant, 0);
    EXPECT_EQ(game.round, "1.2");
    const Verdict verdict = coins().replay(game.record);
    EXPECT_TRUE(verdict.ok());
    EXPECT_EQ(verdict.moves, 1);
    EXPECT_EQ(verdict.result, Result::kFirst);
    EXPECT_EQ(verdict.reason, reason);
  }
}

TEST(Match, AnyOtherErrorEndsTheRun) {
  EXPECT_THAT([] { run_tournament(plan_of({"random", "broken"}, 1000), {.threads = 3}); },
              refuses<MissingTool>("no simulator"));
  const RunOptions full_disk{.threads = 3, .save = [](const Record&) { throw InputError("full"); }};
  EXPECT_THAT([&] { run_tournament(plan_of({"random", "best"}, 1000), full_disk); },
              refuses("full"));
  EXPECT_THAT([] { plan_of({"random", "bets"}, 1); }, refuses<InputError>("best"));
}

TEST(Match, StartsEachPairFromTheNextOpening) {
  Plan plan = plan_of({"idle", "idle"}, 3);
  plan.openings = coins().openings();
  std::string starts;
  for (const Record& game : records_of(plan)) starts += game.moves[0] + game.moves[1] + ' ';
  EXPECT_EQ(starts, "12 12 30 30 12 12 ");
}

TEST(SoloMatch, GivesBothPlayersTheSameDealAndFewerMovesWin) {
  const Plan plan = plan_of({"most", "random"}, 30, coins<true>());
  const std::vector<Record> attempts = records_of(plan);
  ASSERT_EQ(attempts.size(), 120);
  std::uint64_t draws = 0;
  for (std::size_t i = 0; i < attempts.size(); i += 2) {
    EXPECT_EQ(attempts[i].setup, attempts[i + 1].setup);
    draws += attempts[i].moves.size() == attempts[i + 1].moves.size() ? 1 : 0;
  }
  const Tally tally = run_tournament(plan).total(0);
  EXPECT_EQ(tally.draws, draws);
  EXPECT_EQ(tally.wins, 60 - draws);
}

TEST(SoloMatch, AFailureBeatsOnlyAForfeit) {
  const auto tally = [](const char* a, const char* b) {
    return run_tournament(plan_of({a, b}, 1, coins<true>())).total(0);
  };
  EXPECT_EQ(tally("idle", "most").losses, 2);
  EXPECT_EQ(tally("idle", "idle").draws, 2);
  EXPECT_EQ(tally("idle", "stall"),
            (Tally{.wins = 2, .opponent_forfeits = 2, .pairs = {0, 0, 0, 0, 1}}));
}

TEST(Tournament, PairsEveryoneOrOnlyTheFirstPlayer) {
  Plan plan = plan_of({"random", "stall", "best", "most"}, 50);
  const Results all = run_tournament(plan);
  EXPECT_EQ(all.games(), 600);
  EXPECT_EQ(all.ranking(), (std::vector<std::size_t>{2, 3, 0, 1}));

  plan.gauntlet = true;
  const Results gauntlet = run_tournament(plan);
  EXPECT_EQ(gauntlet.total(0).games(), 300);
  EXPECT_EQ(gauntlet.between(2, 3).games(), 0);
}

TEST(Tournament, KeepsAShortEvenHistory) {
  const Results results = run_tournament(plan_of({"random", "best", "most"}, 1000));
  ASSERT_EQ(results.history().size(), 250);
  for (std::size_t i = 0; i < 250; ++i) EXPECT_EQ(results.history()[i][2].games(), 16 * (i + 1));
}

}  // namespace
}  // namespace gamechip::test
