#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

using test::run_gamechip;
using testing::HasSubstr;

std::string ppm_game(std::string_view digits, const std::vector<std::string>& moves) {
  const Json setup{{"code", "99"}, {"digits", digits}};
  return to_line({{"version", 1}, {"game", "ppm"}, {"setup", setup}, {"moves", moves}}) + '\n';
}

TEST(Replay, ReadsVersion1TheSameByTheRulesAndOnTheChip) {
  const std::string file = test::source_path("tests/fixtures/record-v1.jsonl");
  const std::string expected = R"({"ok":true,"moves":9,"result":"unfinished",)"
                               R"("state":{"displays":"79D1","points":[232,192]},"error":null})"
                               "\n";
  EXPECT_EQ(run_gamechip({"replay", file, "--json"}).out, expected);
  EXPECT_EQ(run_gamechip({"replay", file, "--json", "--chip"}).out, expected);
  EXPECT_EQ(run_gamechip({"replay", file}).out,
            "game 1: ok, unfinished after 9 moves; displays 79D1; points [232,192]\n");
}

TEST(Replay, TheChipKnowsTheWinnersPointsOnlyModulo256) {
  const std::string game = ppm_game("9999", {"d0", "d1", "d2", "d3"});
  const Json by_rules = run_gamechip({"replay", "-", "--json"}, game).lines().at(0);
  const Json on_chip = run_gamechip({"replay", "-", "--json", "--chip"}, game).lines().at(0);
  EXPECT_EQ(by_rules["state"]["points"], Json({81, 279}));
  EXPECT_EQ(on_chip["state"]["points"], Json({81, 23}));
  EXPECT_EQ(by_rules["result"], "second");
  EXPECT_EQ(on_chip["result"], "second");
}

TEST(Replay, ABadGameNamesItsLineMoveAndRuleAndTheRestAreRead) {
  const std::string games = ppm_game("99999", {"d0", "d1", "d2", "d3", "skip"}) + "\n" +
                            ppm_game("1", {"d0", "d1"}) + ppm_game("1x", {}) +
                            "{\"version\":2}\n{\"game\":\"pmm\",\"moves\":[]}\n" + ppm_game("", {});
  for (const char* mode : {"--json", "--chip"}) {
    const auto outcome = run_gamechip({"replay", "-", "--json", mode}, games);
    const std::vector<Json> lines = outcome.lines();
    EXPECT_EQ(outcome.status, 1);
    ASSERT_EQ(lines.size(), 6);
    EXPECT_THAT(lines[0]["error"], HasSubstr("line 1: move 5 (\"skip\"): the game is over"));
    EXPECT_THAT(lines[1]["error"], HasSubstr("line 3: move 2 (\"d1\"): every move uses a digit"));
    EXPECT_EQ(lines[1]["state"]["displays"], "0001");
    EXPECT_THAT(lines[2]["error"], HasSubstr("line 4: setup: \"digits\""));
    EXPECT_THAT(lines[3]["error"], HasSubstr("version 2"));
    EXPECT_THAT(lines[4]["error"], HasSubstr("did you mean ppm?"));
    EXPECT_EQ(lines[5]["ok"], true);
  }
}

TEST(Replay, WarnsOfAResultThatTheMovesContradict) {
  for (const char* games : {R"({"game":"tictactoe","moves":[1,4,2,5,3],"result":"first"}
           {"game":"tictactoe","moves":[1,4,2,5,3],"result":"Draw"})",
                            "1. 11-15 0-1\n[FEN \"B:W18:B15\"] 15x22 1/2-1/2"}) {
    const auto outcome = run_gamechip({"replay", "-", "--json"}, games);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.lines().at(1)["result"], "first");
    EXPECT_EQ(outcome.err,
              "Warning: standard input, line 2: the file says that the game was drawn, but by its "
              "moves it was won by the first player\n");
  }
}

TEST(Replay, AgreesWithTheResultsThatAMatchSaves) {
  for (const char* game : {"ppm", "tictactoe", "nim", "mastermind", "checkers"}) {
    const auto match =
        run_gamechip({"match", game, "random", "random", "--games", "10", "--save", "-"});
    const auto outcome = run_gamechip({"replay", "-", "--json"}, match.out);
    EXPECT_EQ(outcome.status, 0) << game;
    EXPECT_EQ(outcome.err, "") << game;
  }
}

TEST(Replay, AFileWithoutGamesIsBadInput) {
  const auto outcome = run_gamechip({"replay", "-"}, "\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.err, "gamechip: standard input holds no games\n");
}

TEST(Analyze, GivesEachGamesMove) {
  const std::string games = ppm_game("9123", {"d0"}) + ppm_game("9923", {"d0"}) +
                            ppm_game("9999000", {"d0", "d1", "d2", "d3"}) + ppm_game("91", {"d0"});
  for (const char* player : {"course", "chip:course"}) {
    const auto outcome = run_gamechip({"analyze", "-", "--player", player, "--json"}, games);
    const std::vector<Json> lines = outcome.lines();
    EXPECT_EQ(outcome.status, 1);
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0]["move"], "d1");
    EXPECT_EQ(lines[1]["move"], "d0");
    EXPECT_EQ(to_line(lines[2]), R"({"ok":true,"move":null,"error":null})");
    EXPECT_THAT(lines[3]["error"], HasSubstr("a player sees three digits"));
  }
}

TEST(Analyze, AnUnknownPlayerIsBadUsage) {
  const auto outcome = run_gamechip({"analyze", "-", "--player", "gready"}, ppm_game("123", {}));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("did you mean greedy?"));
}

TEST(Replay, RefusesASetupThatStandsOutsideItsField) {
  const auto lines = run_gamechip({"replay", "-", "--json"},
                                  R"({"game":"nim","misere":true,"moves":[]}
                                     {"game":"checkers","FEN":"W:W5:B1","moves":[]}
                                     {"game":"nim","stacks":[7,7,7],"note":"usual","moves":[]}
                                     {"game":"tictactoe","cells":"....1....","moves":["5"]}
                                     {"game":"nim","setup":{"stacks":[1]},"misere":true,"moves":[]}
                                     {"game":"nim","setpu":{"stacks":[1]},"moves":[]}
                                     {"game":"nim","setup":{"stacks":[2]},"stacks":[1],"moves":[]})")
                         .lines();
  EXPECT_THAT(lines.at(0)["error"], testing::HasSubstr(R"("misere" belongs inside "setup")"));
  EXPECT_THAT(lines.at(1)["error"], testing::HasSubstr(R"("fen" belongs inside "setup")"));
  EXPECT_EQ(lines.at(2)["ok"], true);
  EXPECT_EQ(lines.at(3)["ok"], true);
  EXPECT_THAT(lines.at(4)["error"], testing::HasSubstr(R"("misere" belongs inside "setup")"));
  EXPECT_THAT(lines.at(5)["error"], testing::HasSubstr("did you mean setup?"));
  EXPECT_EQ(lines.at(6)["ok"], true);
}

}  // namespace
}  // namespace gamechip
