#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

namespace fs = std::filesystem;
using test::run_gamechip;
using testing::HasSubstr;

TEST(Run, ReadsVersion1) {
  const std::string script = test::source_path("tests/fixtures/script-v1.script");
  EXPECT_EQ(run_gamechip({"run", "ppm", script, "--json"}).lines().at(0)["ok"], true);
}

TEST(Run, WritesAScreenshotEvenIfTheScriptFails) {
  const test::ScratchFolder folder;
  for (const char* machine : {"checkers", "ppm"}) {
    const std::string file = folder / (machine + std::string(".png"));
    const auto outcome =
        run_gamechip({"run", machine, "-", "--screenshot", file}, "expect DISPLAY never");
    EXPECT_EQ(outcome.status, 1) << outcome.err;
    EXPECT_THAT(test::read_file(file), testing::StartsWith("\x89PNG"));
  }
}

TEST(Run, EveryExampleWorks) {
  int examples = 0;
  for (const auto& entry : fs::recursive_directory_iterator(test::source_path("examples"))) {
    const fs::path& path = entry.path();
    if (path.extension() != ".script" && path.extension() != ".jsonl") continue;
    const fs::path folder = path.parent_path();
    const fs::path design = fs::exists(folder / "top.v") ? folder : folder.filename();
    const auto outcome = path.extension() == ".script" ? run_gamechip({"run", design, path})
                                                       : run_gamechip({"replay", path});
    EXPECT_EQ(outcome.status, 0) << path << outcome.out << outcome.err;
    ++examples;
  }
  EXPECT_GE(examples, 2);
}

TEST(Run, AFailureIsReportedAndStillLeavesItsTrace) {
  const test::ScratchFolder folder;
  const auto outcome = run_gamechip({"run", "ppm", "-", "--json", "--trace", folder / "t.vcd"},
                                    "press BTN3\r\nexpect STATE 1\r\n");
  EXPECT_EQ(outcome.status, 1);
  const Json report = outcome.lines().at(0);
  EXPECT_EQ(report["ok"], false);
  EXPECT_EQ(report["line"], 2);
  EXPECT_EQ(report["seconds"], 0.45);
  EXPECT_EQ(report["expected"], "1");
  EXPECT_EQ(report["actual"], "0");
  EXPECT_EQ(report["error"],
            R"(standard input, line 2: at 0.450 s: expected STATE to be "1", but it was "0")");
  EXPECT_THAT(test::read_file(folder / "t.vcd"), testing::EndsWith("#1450000000\n"));
}

TEST(Run, AScreenshotOnStandardOutputSendsTheReportAside) {
  const auto outcome = run_gamechip({"run", "nim", "-", "--screenshot", "-"}, "wait 1ms");
  EXPECT_THAT(outcome.out, testing::StartsWith("\x89PNG"));
  EXPECT_THAT(outcome.out, testing::EndsWith("IEND\xAE\x42\x60\x82"));
  EXPECT_THAT(outcome.err, testing::StartsWith("ok: "));
}

TEST(Run, TheCommandLineOverrulesTheSetup) {
  const std::string script = "setup digits 111\npress BTN3 4 times\nexpect RD 7";
  EXPECT_EQ(run_gamechip({"run", "ppm", "-"}, script).status, 1);
  EXPECT_EQ(run_gamechip({"run", "ppm", "--set", "digits=777", "-"}, script).status, 0);
}

TEST(Run, ABadScriptIsBadInput) {
  const auto outcome = run_gamechip({"run", "ppm", "-"}, "\nsetup code XYZ\nwait 1s");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("standard input, line 2: \"code\" must be two hex digits"));
  EXPECT_EQ(run_gamechip({"run", "ppm", "-"}, "# nothing").status, 2);
}

}  // namespace
}  // namespace gamechip
