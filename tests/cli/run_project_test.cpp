#include <gmock/gmock.h>

#include "panel/counter_project.hpp"
#include "project/sample_project.hpp"
#include "testing/program.hpp"

namespace gamechip::cli {
namespace {

using testing::HasSubstr;

TEST(RunProject, RunsAScriptAndTracesEverySignalSlow) {
  const test::CounterProject folder;
  const test::ScratchFolder out;
  const auto good =
      test::run_gamechip({"run", folder.path(), "-", "--json", "--trace", out / "t.vcd"},
                         "pace 1ms\nset SW0 on\nexpect LD0 on\n");
  ASSERT_EQ(good.status, 0) << good.err;
  EXPECT_EQ(good.lines().at(0)["ok"], true);
  EXPECT_THAT(good.err, HasSubstr("Basys 3"));
  EXPECT_THAT(test::read_file(out / "t.vcd"), HasSubstr("count [7:0]"));

  const auto bad = test::run_gamechip({"run", folder.path(), "-"}, "expect LD0 on within 10ms\n");
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.out, HasSubstr("line 1"));
}

TEST(RunProject, TheDesignSeesAButtonAtRestBeforeTheFirstPress) {
  const test::SampleProject folder{
      {"top.v",
       "module top(input clk, btn, output reg [1:0] led = 0); reg was = 1;\n"
       "always @(posedge clk) begin was <= btn; led <= led + (btn && !was); end endmodule"},
      {"pins.xdc", test::xdc("clk=W5 btn=U18 led[0]=U16 led[1]=E19")}};
  const auto outcome = test::run_gamechip({"run", folder.path(), "-"},
                                          "bounce 0ms\npress BTNC 3 times\nexpect LD 3\n");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST(RunProject, AProjectThatDoesNotBuildGivesItsLine) {
  const test::CounterProject folder;
  folder.write("top.v", test::counter_source("sww"));
  const auto outcome = test::run_gamechip({"play", folder.path(), "--no-open", "--port", "0"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("top.v:4"));
}

TEST(RunProject, WhatIsNeitherAMachineNorAProjectIsExplained) {
  const test::CounterProject folder;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"play", "nimm"}, "nim"},
      {{"play", folder / "absent"}, "there is no file or folder"},
      {{"play", folder / "top.v"}, "is not a project"},
      {{"play", "nim", "--top", "top"}, "write ./nim"},
      {{"play", "--board", "basys3"}, "--board is only for a project"},
      {{"play", folder.path(), "--player", "best"}, "--player is only for the built-in machines"},
      {{"run", folder.path(), "-"}, "line 1: `setup` is only for the built-in machines"},
  };
  for (const auto& [words, message] : cases) {
    const auto outcome = test::run_gamechip(words, "setup player best\nwait 1ms\n");
    EXPECT_EQ(outcome.status, 2) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace gamechip::cli
