#include "arena/reports/standings.hpp"

#include <gmock/gmock.h>

#include "arena/coins.hpp"
#include "arena/reports/report.hpp"

namespace gamechip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Standings : public testing::Test {
 protected:
  Standings() { plan.entrants[1].name = "=<b>\"Zoë\",\x1b"; }

  Plan plan = plan_of({"idle", "stall", "idle"}, 5);
  Results results = run_tournament(plan);
};

TEST_F(Standings, AsText) {
  const std::string text = tournament_text(plan, results);
  EXPECT_THAT(text, HasSubstr("Round robin: 30 games of coins, seed 1\n"));
  EXPECT_THAT(text, HasSubstr("Score against          1      2       3\n"
                              "1. idle                -  50.0%  100.0%\n"
                              "2. idle (2)        50.0%      -  100.0%\n"
                              "3. =<b>\"Zoë\",\\x1B   0.0%   0.0%       -\n"));
  EXPECT_THAT(text,
              HasSubstr("forfeited game 1.2 against idle: no decision <yet>\n{\"version\":1,"));
}

TEST_F(Standings, AsCsvWhoseNamesStayText) {
  const std::string csv = cross_table_csv(plan, results);
  EXPECT_THAT(csv, HasSubstr("elo_high,vs idle,vs idle (2),\"vs =<b>"));
  EXPECT_THAT(csv, HasSubstr("\n1,idle,20,10,10,0,0,0.75000,190.8,"));
  EXPECT_THAT(csv,
              HasSubstr("\n3,\"'=<b>\"\"Zoë\"\",\\x1B\",20,0,0,20,20,0.00000,-9999.0,-9999.0,"));
  EXPECT_THAT(csv, testing::EndsWith(",0.00000,0.00000,\n"));
}

TEST_F(Standings, AsJson) {
  const Json json = tournament_json(plan, results);
  EXPECT_EQ(json["standings"][1]["player"], "idle (2)");
  EXPECT_EQ(json["standings"][1]["score"], 0.75);
  EXPECT_EQ(json["standings"][2]["forfeits"], 20);
  EXPECT_EQ(json["cross_table"].size(), 6);
  EXPECT_EQ(json["cross_table"][0]["draws"], 10);
  EXPECT_TRUE(coins().replay(record_from_json(json["forfeited_games"][0]["record"])).ok());
}

TEST_F(Standings, AsAPageWhoseNamesStayText) {
  const std::string html = html_report(plan, results);
  EXPECT_THAT(html, HasSubstr("<h2>Standings</h2>\n<div class=\"cards\">"));
  EXPECT_THAT(html, HasSubstr("=&lt;b&gt;&quot;Zoë"));
  EXPECT_THAT(html, HasSubstr("<polyline"));
  for (const char* leak : {"<b>", "<yet>", "\x1b", "nan"}) EXPECT_THAT(html, Not(HasSubstr(leak)));
}

TEST(MatchSummary, TellsOfAPerfectScoreAndOfTheTest) {
  Plan plan = plan_of({"best", "stall"}, 1000);
  plan.sprt = {.elo0 = 0, .elo1 = 100};
  const Results results = run_tournament(plan);
  const std::string text = match_text(plan, results);
  EXPECT_THAT(text, HasSubstr("Elo       +inf (95%: +304.2 to +inf)\n"));
  EXPECT_THAT(text, HasSubstr("SPRT      H1 accepted; LLR 2.96 with bounds -2.94 and 2.94"));
  EXPECT_THAT(text, HasSubstr("Forfeits  0 by best, 24 by stall"));
  EXPECT_EQ(match_json(plan, results)["elo"], kUnboundedElo);
  EXPECT_THAT(html_report(plan, results), HasSubstr("accept H1"));
}

TEST(MatchSummary, CanBeMadeOfNoGames) {
  const Plan plan = plan_of({"best", "most"}, 1);
  EXPECT_EQ(match_json(plan, Results(plan))["complete"], false);
  EXPECT_THAT(html_report(plan, Results(plan)),
              HasSubstr("0 games of coins, seed 1. The run was interrupted."));
}

}  // namespace
}  // namespace gamechip::test
