// The commands that read and write a game's own file format.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

using test::run_gamechip;
using testing::HasSubstr;

TEST(Pdn, ReplayNamesTheLineOfABadMoveAndReadsOn) {
  const auto run = run_gamechip({"replay", "-", "--json"},
                                "Club night\n\n[Event \"a\"]\n1. 11-15 22-18\n2. 9-13 *\n"
                                "[GameType \"20\"]\n1. 32-28 *\n[FEN \"B:W18:B15\"]\n15-22");
  const auto games = run.lines();
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(games[0]["error"],
            "standard input, line 5, in the game from line 3: move 3 (\"9-13\"): a capture is "
            "compulsory: 15x22");
  EXPECT_THAT(games[1]["error"].get<std::string>(), HasSubstr("International draughts"));
  EXPECT_EQ(games[2]["state"]["fen"], "W:W:B22");
  EXPECT_EQ(run.status, 1);
}

TEST(Pdn, TheStatedResultCountsOnlyWhereTheRulesLeaveTheGameOpen) {
  const auto games =
      run_gamechip({"replay", "-", "--json"}, "1. 11-15 1-0\n[FEN \"B:W18:B15\"] 15x22 0-1")
          .lines();
  EXPECT_EQ(games.at(0)["result"], "first");
  EXPECT_TRUE(games[0].contains("stated"));
  EXPECT_EQ(games.at(1)["result"], "first");
  EXPECT_FALSE(games[1].contains("stated"));
}

TEST(Pdn, AnalyzeMarksMistakesInAFileOrOnStandardOutput) {
  const test::ScratchFolder folder;
  const std::string games = test::source_path("examples/checkers/games.pdn");
  const auto analyze = [&](const std::string& target) {
    return run_gamechip({"analyze", games, "--player", "best,depth=8", "--json", "--mark", target});
  };
  const auto reports = analyze(folder / "marked.pdn").lines();
  EXPECT_EQ(reports.at(0)["mistakes"], 1);
  EXPECT_EQ(reports.at(1)["main_line"], Json({"23-19", "16x23", "27x18x9"}));

  const std::string marked = test::read_file(folder / "marked.pdn");
  EXPECT_THAT(marked, HasSubstr("5. 12-16?"));
  EXPECT_EQ(analyze("-").out, marked);
  EXPECT_EQ(run_gamechip({"replay", "-"}, marked).out, run_gamechip({"replay", games}).out);
}

TEST(Pdn, MarkingNoGameKeepsTheEarlierFile) {
  const test::ScratchFolder folder;
  const std::string file = folder.write("marked.pdn", "earlier");
  EXPECT_EQ(run_gamechip({"analyze", "-", "--mark", file}, "1. 11-14 *").status, 1);
  EXPECT_EQ(test::read_file(file), "earlier");
}

TEST(Pdn, AJsonRecordAfterItIsNoComment) {
  const auto outcome = run_gamechip({"replay", "-"},
                                    "1. 11-15 *\n"
                                    R"({"game":"nim","moves":[]})");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("line 2 is a JSON record"));
}

TEST(Pdn, AMatchSavesTheSameGamesAsInJsonLines) {
  const test::ScratchFolder folder;
  const auto replayed = [&](const std::string& file) {
    run_gamechip({"match", "checkers", "best,level=2", "random", "--games", "6", "--save", file});
    return run_gamechip({"replay", file, "--json"}).lines();
  };
  const auto games = replayed(folder / "games.pdn");
  EXPECT_EQ(games.size(), 6);
  EXPECT_EQ(games, replayed(folder / "games.jsonl"));
  EXPECT_THAT(test::read_file(folder / "games.pdn"), HasSubstr("[Black \"best,level=2\"]"));
}

}  // namespace
}  // namespace gamechip
