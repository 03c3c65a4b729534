#include <gmock/gmock.h>

#include <map>

#include "testing/archives.hpp"
#include "testing/environment.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

using testing::HasSubstr;

/// A Nim player that takes one piece from the first stack that has any, with `done` as given.
std::string one_piece_player(std::string_view name = "player",
                             std::string_view done = "held != 0") {
  return fmt::format(R"(
module {}(input [8:0] stacks, input [2:0] held, output [2:0] sel, output take, output done);
  assign sel = stacks[2:0] != 0 ? 3'b001 : stacks[5:3] != 0 ? 3'b010 : 3'b100;
  assign take = held == 0;
  assign done = {};
endmodule
)",
                     name, done);
}

class GradeCommand : public testing::Test {
 protected:
  test::Outcome grade(const std::string& work, std::vector<std::string> options = {},
                      const std::string& input = "") const {
    const std::string rubric = fmt::format(R"(version = 1
clocks_per_game = {}
build.points = {}
legal.points = 20
opponent = [{{ player = "random", games = 200, points = 50 }}]
size = {{ points = 10, full_at = 100, zero_at = 200 }}
)",
                                           clocks, build_points);
    options.insert(options.begin(),
                   {"grade", "nim", work, "--rubric", folder.write("rubric.toml", rubric), "--json",
                    "--allow-no-sandbox"});
    return test::run_gamechip(options, input);
  }

  static std::map<std::string, Json> grades_in(const test::Outcome& outcome) {
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::map<std::string, Json> grades;
    const Json summary = outcome.lines().at(0);
    for (const Json& each : summary.at("grades")) grades[each.at("student")] = each;
    return grades;
  }

  std::map<std::string, std::string> files_in(const std::string& name) const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / name)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(folder / name)] = test::read_file(entry);
    }
    return files;
  }

  test::ScratchFolder folder;
  test::ScopedVariable cache{"XDG_CACHE_HOME", folder / "cache"};
  int clocks = 1000;
  int build_points = 20;
};

TEST_F(GradeCommand, GradesACanvasDownloadTheSameOnAnyThreads) {
  const std::string zip = folder.write(
      "class.zip", test::pack({{"a_1_10_p.v", "module player(;"},
                               {"a_LATE_1_11_lab.zip", test::pack({{"p.v", one_piece_player()}})},
                               {"c_3_30_mine.V", "// Renamed.\r\n" + one_piece_player("mine")},
                               {"d_4_40_p.v", one_piece_player("player", "held !=")},
                               {"e_5_50_report.pdf", "%PDF"}}));
  const std::string roster = folder.write("roster.csv", "name;team\na;red\nb;red\nc\nd\ne\nf\n");
  const std::string secret = folder.write("secret.txt", "no student knows this\r\n");
  const auto run = [&](const char* out, const char* threads) {
    return grade(zip, {"--out", folder / out, "--roster", roster, "--seed-file", secret,
                       "--threads", threads});
  };

  const test::Outcome outcome = run("one", "1");
  EXPECT_THAT(outcome.err, HasSubstr("The roster has 6 students, 2 of them in teams."));
  auto grades = grades_in(outcome);
  EXPECT_EQ(grades["a"]["status"], "ok");
  EXPECT_EQ(grades["a"]["late"], true);
  EXPECT_EQ(grades["a"]["marks"]["build"], 20);
  EXPECT_EQ(grades["a"]["marks"]["legal"], 20);
  EXPECT_NEAR(grades["a"]["marks"]["vs random"].get<double>(), 25, 10);
  EXPECT_EQ(grades["b"]["score"], grades["a"]["score"]);
  EXPECT_EQ(grades["c"]["score"], grades["a"]["score"]);
  EXPECT_EQ(grades["d"]["status"], "build_failed");
  EXPECT_EQ(grades["e"]["status"], "no_design");
  EXPECT_EQ(grades["f"]["status"], "missing");
  EXPECT_EQ(outcome.lines().at(0).at("identical").dump(), R"([["a","b","c"]])");
  EXPECT_THAT(files_in("one")["feedback/d.html"], HasSubstr("p.v, line 5"));

  EXPECT_EQ(run("four", "4").status, 0);
  EXPECT_EQ(files_in("one"), files_in("four"));
  for (const auto& [name, bytes] : files_in("one"))
    EXPECT_THAT(bytes, testing::Not(HasSubstr("no student knows"))) << name;
}

TEST_F(GradeCommand, StopsBeforeItGuessesAndThenWritesTheSitesFile) {
  const std::string including = one_piece_player("player", "\n`include \"done.vh\"\n");
  const std::string zip = folder.write(
      "class.zip",
      test::pack({{"team_1_101_900_p.v", including},
                  {"team_1_101_901_done-3f2b8c1e-9d4a-4e57-b6a1-0c7d5e2f9a13.vh", "held != 0\n"}}));
  const std::string roster =
      folder.write("roster.csv",
                   "Student,ID,SIS Login ID,Section,Bench,Lab 6 (77)\n    Points "
                   "Possible,,,,,100.00\na,101,sa,Mon,1,\nb,102,sb,Mon,1,\nc,103,sc,Mon,2,\n");
  const test::Outcome stop = grade(zip, {"--out", folder / "out", "--roster", roster});
  EXPECT_EQ(stop.status, 2);
  EXPECT_THAT(stop.err, HasSubstr("--teams COLUMN"));
  EXPECT_FALSE(exists(folder.path() / "out"));

  const test::Outcome outcome =
      grade(zip, {"--out", folder / "out", "--roster", roster, "--teams", "bench"});
  EXPECT_THAT(outcome.err, HasSubstr("team_1 (101) -> a; b (by id alone)"));
  auto grades = grades_in(outcome);
  EXPECT_EQ(grades["b"]["status"], "ok");
  EXPECT_EQ(grades["b"]["submission"], "team_1 (101)");
  EXPECT_THAT(
      files_in("out")["canvas.csv"],
      HasSubstr(fmt::format(R"("b","102","sb","Mon","{}")", grades["b"]["score"].get<double>())));

  EXPECT_THAT(grade(zip, {"--out", folder / "out"}).err,
              HasSubstr("canvas.csv is not from this run"));
  EXPECT_THAT(grade(zip, {"--out", folder / "out", "--roster", folder / "out/canvas.csv"}).err,
              HasSubstr("--roster"));
}

TEST_F(GradeCommand, ResumesUnlessSomethingThatCountsHasChanged) {
  const std::string file = folder.write("p.v", one_piece_player());
  const std::vector<std::string> out{"--out", folder / "out"};
  const auto resumed = HasSubstr("1 submission had been examined already");
  const double score = grades_in(grade(file, out))["p"]["score"];
  EXPECT_EQ(Json::parse(files_in("out")["results.json"])["score"], score);

  build_points = 25;
  const test::Outcome again = grade(file, out);
  EXPECT_THAT(again.err, resumed);
  EXPECT_DOUBLE_EQ(grades_in(again)["p"]["score"], score + 5);

  const test::Outcome other_deals = grade(file, {"--out", folder / "out", "--seed", "2"});
  EXPECT_THAT(other_deals.err, testing::Not(resumed));
  EXPECT_NE(grades_in(other_deals)["p"]["score"], grades_in(again)["p"]["score"]);

  clocks = 2;
  EXPECT_EQ(grades_in(grade(file, out))["p"]["status"], "forfeits");
  EXPECT_THAT(files_in("out")["feedback/p.html"], HasSubstr("used up the match&#39;s 400 clocks"));

  folder.write("p.v", "module");
  EXPECT_EQ(grades_in(grade(file, out))["p"]["status"], "build_failed");
}

TEST_F(GradeCommand, SlowAFaultyCircuitCostsOnlyItsOwnGrade) {
  const std::string outside = folder.write("outside.vh", "held != 0\n");
  const std::string zip = folder.write(
      "class.zip",
      test::pack({{"sound.v", one_piece_player()},
                  {"silent.v", one_piece_player("player", "0")},
                  {"hasty.v", one_piece_player("player", "1")},
                  {"nosy.v", one_piece_player("player", "\n`include \"" + outside + "\"\n")}}));
  auto grades = grades_in(grade(zip, {"--out", folder / "out"}));
  EXPECT_EQ(grades["sound"]["status"], "ok");
  EXPECT_EQ(grades["nosy"]["status"], "build_failed");
  for (const char* student : {"silent", "hasty"}) {
    EXPECT_EQ(grades[student]["status"], "forfeits");
    EXPECT_EQ(grades[student]["score"], 20);
  }
  EXPECT_THAT(
      files_in("out")["feedback/hasty.html"],
      AllOf(HasSubstr("The last 150 games count as forfeits"), HasSubstr("gamechip analyze")));
}

TEST_F(GradeCommand, AMissingToolIsNobodysZero) {
  const std::string file = folder.write("p.v", one_piece_player());
  const test::ScopedVariable path("PATH", folder.path());
  const test::Outcome outcome = grade(file, {"--out", folder / "out"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("apt"));
  EXPECT_FALSE(exists(folder.path() / "out/grades.csv"));
}

TEST_F(GradeCommand, StopsWithoutASandbox) {
  const std::string file = folder.write("p.v", one_piece_player());
  const test::ScopedVariable path("PATH", folder.path());
  const test::Outcome outcome = test::run_gamechip({"grade", "nim", file});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("no working sandbox"), HasSubstr("--allow-no-sandbox")));
}

TEST_F(GradeCommand, TakesASourceOrAnArchiveOnStandardInput) {
  EXPECT_EQ(grades_in(grade("-", {}, one_piece_player())).at("standard input")["status"], "ok");
  std::string utf16 = "\xFE\xFF";
  for (const char c : one_piece_player()) utf16 += {'\0', c};
  EXPECT_EQ(grades_in(grade("-", {}, utf16)).at("standard input")["status"], "ok");
  const std::string zip = test::pack({{"a.v", one_piece_player()}});
  EXPECT_EQ(grades_in(grade("-", {}, zip)).at("a")["status"], "ok");
  EXPECT_THAT(grade("-", {}, std::string("\0?", 2)).err, HasSubstr("cannot read standard input: "));
  EXPECT_THAT(grade("-").err, HasSubstr("standard input is empty"));
}

TEST_F(GradeCommand, SaysWhatIsWrongWithItsArguments) {
  const std::string zip = folder.write("lab.zip", test::pack({{"a.v", ""}, {"b.v", ""}}));
  EXPECT_THAT(grade(zip).err, HasSubstr("2 submissions, which need --out DIR"));
  EXPECT_THAT(grade(zip, {"--seed", "1", "--seed-file", zip}).err, HasSubstr("not both"));
  EXPECT_THAT(grade(zip, {"--seed-file", folder.write("empty", "\n")}).err, HasSubstr("is empty"));
  EXPECT_THAT(test::run_gamechip({"grade", "checkers", zip}).err, HasSubstr("not for checkers"));
  EXPECT_THAT(grade(zip, {"--from", "canvs"}).err, HasSubstr("canvas"));
  EXPECT_THAT(grade(zip, {"--teams", "team"}).err, HasSubstr("--teams needs --roster"));
  EXPECT_EQ(test::run_gamechip({"grade", "ppm"}).status, 2);
  EXPECT_THAT(test::run_gamechip({"grade", "ppm", "--print-rubric"}).out,
              testing::StartsWith("version = 1\ngame = \"ppm\""));
}

}  // namespace
}  // namespace gamechip
