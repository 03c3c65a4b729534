#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/process/process.hpp"
#include "support/process/tool.hpp"
#include "support/text/text.hpp"
#include "testing/environment.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

using testing::HasSubstr;

constexpr std::string_view kAlwaysTheCentre = R"(// It takes no notice of the board.
module stubborn (input clk, input [9:1] theirs, output [3:0] choice, output played);
  reg [1:0] count = 0;
  always @(posedge clk) count <= count + 1;
  assign choice = 5;
  assign played = &count;
endmodule
)";

/// The arguments of a printed command, as a real shell splits them.
std::vector<std::string> arguments_of(const std::string& command) {
  const Launch shell{.program = "/bin/sh", .arguments = {"-c", "printf '%s\\n' " + command}};
  const std::string output = run_process(shell).output;
  const std::vector<std::string_view> words = split(trim(output), '\n');
  return {words.begin() + 1, words.end()};
}

TEST(Check, AForfeitComesWithItsPositionAWaveformAndACommandThatReplaysIt) {
  const test::ScratchFolder folder;
  const test::ScopedVariable cache("XDG_CACHE_HOME", folder / "cache");
  const std::string file = folder.write("it's my $lab.v", kAlwaysTheCentre);
  const auto run =
      test::run_gamechip({"check", file, "--games", "20", "--out", folder / "a b", "--json"});
  ASSERT_EQ(run.status, 1) << run.err;
  const Json report = run.lines().at(0);
  EXPECT_EQ(report["ok"], false);
  EXPECT_EQ(report["game"], "tictactoe");
  EXPECT_EQ(report["flip_flops"], 2);
  EXPECT_GT(report["luts"], 0);
  EXPECT_EQ(report["problems"][0]["file"], file);
  EXPECT_EQ(report["problems"][0]["line"], 2);

  const Json& forfeit = report["forfeit"];
  EXPECT_EQ(forfeit["rule"], "it raised `played` with `choice` = 5, which is taken");
  EXPECT_EQ(forfeit["position"], "after 5; cells ....1....");
  EXPECT_EQ(forfeit["inputs"], "theirs=000010000");
  EXPECT_EQ(forfeit["outputs"], "choice=0101 played=1");
  EXPECT_THAT(test::read_file(forfeit["waveform"].get<std::string>()), HasSubstr("count [1:0]"));

  const auto again = test::run_gamechip(arguments_of(forfeit["replay"]));
  EXPECT_EQ(again.status, 1) << again.err;
  EXPECT_THAT(again.out, HasSubstr("after 5; cells ....1...."));
  EXPECT_THAT(again.out, HasSubstr("`choice` = 5, which is taken"));

  const std::string saved = test::source_path("tests/fixtures/forfeit-v1.jsonl");
  EXPECT_THAT(test::run_gamechip({"check", file, "--replay", saved, "--out", folder.path()}).out,
              HasSubstr("It forfeits move 2 of a game against chip:best, in the second seat"));

  const std::string ordinary =
      folder.write("game.jsonl", R"({"version":1,"game":"tictactoe","moves":[]})");
  const auto refused = test::run_gamechip({"check", file, "--replay", ordinary});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("line 1: `check` did not write this game"));
}

TEST(Check, ShowsTheLineOfAProblem) {
  const test::ScratchFolder folder;
  const test::ScopedVariable cache("XDG_CACHE_HOME", folder / "cache");
  const auto run = test::run_gamechip({"check", "-"},
                                      "module p (output [3:0] choice, output played);\r\n"
                                      "\tassign choice = = 5;\r\n"
                                      "endmodule\r\n");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("stdin.sv:2: error: "));
  EXPECT_THAT(run.out, HasSubstr("\n    2 | assign choice = = 5;\n"));
}

TEST(Check, SaysOnceThatThereIsNoSandbox) {
  const test::ScratchFolder folder;
  const test::ScopedVariable cache("XDG_CACHE_HOME", folder / "cache");
  std::filesystem::create_symlink(tool::kYosys.require(), folder / "yosys");
  const test::ScopedVariable path("PATH", folder.path());
  // Yosys runs twice, since a .v file that fails as SystemVerilog is tried as Verilog.
  const auto run = test::run_gamechip(
      {"check", folder.write("p.v", "module p (output [3:0] choice, played); = endmodule\n")});
  EXPECT_THAT(run.out, HasSubstr("syntax error"));
  EXPECT_THAT(run.err, HasSubstr("with no sandbox"));
  EXPECT_THAT(run.err, HasSubstr("apt-get install bubblewrap"));
  EXPECT_EQ(std::ranges::count(run.err, '\n'), 1);
}

TEST(Check, AFileThatCannotBeReadIsNotTheDesignsFault) {
  const test::ScratchFolder folder;
  const auto run = test::run_gamechip({"check", folder / "absent.v", "--json"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("absent.v"));
}

}  // namespace
}  // namespace gamechip
