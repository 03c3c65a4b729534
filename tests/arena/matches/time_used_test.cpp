#include "arena/matches/time_used.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "arena/coins.hpp"
#include "arena/reports/standings.hpp"
#include "testing/files.hpp"

namespace gamechip::test {
namespace {

using std::chrono::milliseconds;

/// Waits a millisecond for each move, and claims to have worked a second elsewhere.
class FarPlayer final : public Player<Coins<false>> {
 public:
  int choose(const Coins<false>& /*game*/) override {
    std::this_thread::sleep_for(milliseconds(1));
    worked_ += std::chrono::seconds(1);
    return 1;
  }
  std::optional<Duration> cpu_time_elsewhere() const override { return worked_; }

 private:
  Duration worked_{};
};

const AnyGame& coins_with_a_far_player() {
  static const GameAdapter<Coins<false>> game([] {
    Roster<Coins<false>> roster;
    roster.add({"near"}, [](const Coins<false>&, Random&) { return 1; });
    roster.add({"far"}, [](const PlayerSpec&) { return std::make_unique<FarPlayer>(); });
    return roster;
  }());
  return game;
}

TEST(TimeUsed, IsReportedOnlyWithATimeLimit) {
  const auto result_of = [](const std::string& opponent) {
    const Plan plan = plan_of({"random", opponent}, 2);
    return match_json(plan, run_tournament(plan, {}));
  };
  EXPECT_FALSE(result_of("best").contains("time_used"));
  EXPECT_GT(result_of("best,time=1s").at("time_used").at("moves"), 0);
}

TEST(TimeUsed, GoesToTheRightSideAndOutlivesAJournal) {
  const ScratchFolder folder;
  const Plan plan = plan_of({"near", "far"}, 2, coins_with_a_far_player());
  const Results results = run_tournament(plan, {.journal = folder / "run.jsonl"});
  const Json json = match_json(plan, results);
  EXPECT_LT(json.at("time_used").at("cpu_ms_per_move"), 500);
  EXPECT_NEAR(json.at("opponent_time_used").at("cpu_ms_per_move"), 1250, 250);
  EXPECT_GE(json.at("opponent_time_used").at("wall_ms_per_move"), 1);
  EXPECT_THAT(match_text(plan, results), testing::HasSubstr("by the clock, a move of far"));

  const Results resumed = run_tournament(plan, {.journal = folder / "run.jsonl"});
  EXPECT_EQ(resumed.time_used(0), results.time_used(0));
  EXPECT_EQ(resumed.time_used(1), results.time_used(1));
}

}  // namespace
}  // namespace gamechip::test
