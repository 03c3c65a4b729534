#include "support/process/process.hpp"

#include <csignal>

#include "support/process/descriptor.hpp"
#include "support/process/interrupt.hpp"
#include "support/process/tool.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip {
namespace {

Launch shell(const std::string& script) { return {"/bin/sh", {"-c", script}}; }

TEST(Process, GivesOutputAndStatus) {
  const RunResult result = run_process(shell("echo out; echo err >&2; exit 7"));
  EXPECT_EQ(result.output, "out\nerr\n");
  EXPECT_EQ(result.end.describe(), "exited with status 7");
  EXPECT_FALSE(result.ok());
}

TEST(Process, TakesItsFolderEnvironmentAndArgumentsAsTheyAre) {
  const test::ScratchFolder folder;
  Launch launch = shell(R"(echo "$1 $A${HOME:-}" >file)");
  launch.arguments.insert(launch.arguments.end(), {"sh", "a; $b"});
  launch.folder = folder.path();
  launch.environment = {"A=c"};
  ASSERT_TRUE(run_process(launch).ok());
  EXPECT_EQ(test::read_file(folder / "file"), "a; $b c\n");
}

TEST(Process, InheritsOnlyTheDescriptorsThatItIsGiven) {
  auto [ours, theirs] = socket_pair();
  const Descriptor careless(dup2(ours.number(), 40));
  Launch launch = shell("echo hello >&3; test ! -e /proc/self/fd/40");
  launch.descriptors = {{theirs.number(), 3}};
  EXPECT_TRUE(run_process(launch).ok());
  std::string heard;
  ours.read_onto(heard);
  EXPECT_EQ(heard, "hello\n");
}

TEST(Process, IsCutAtItsLimits) {
  EXPECT_EQ(run_process(shell("sleep 600"), {.wall_time = std::chrono::milliseconds(20)}).cut,
            RunResult::Cut::kTime);

  const RunResult flood = run_process(shell("yes"), {.output_bytes = 4});
  EXPECT_EQ(flood.cut, RunResult::Cut::kOutput);
  EXPECT_EQ(flood.output, "y\ny\n");

  const test::ScratchFolder folder;
  Launch writer = shell("exec yes >file");
  writer.folder = folder.path();
  writer.file_bytes = 4096;
  EXPECT_EQ(run_process(writer).end.signal, SIGXFSZ);
}

TEST(Process, EndsWithoutWaitingForWhatItLeftRunning) {
  EXPECT_TRUE(run_process(shell("sleep 6000 &")).ok());
}

TEST(Process, StopsForAnInterrupt) {
  const InterruptWatch watch;
  ASSERT_EQ(std::raise(SIGINT), 0);
  EXPECT_EQ(run_process(shell("sleep 6000")).cut, RunResult::Cut::kInterrupt);
}

TEST(Process, ThatCannotStartIsAMissingTool) {
  EXPECT_THAT([] { run_process({"/no/such/program"}); },
              test::refuses<MissingTool>("cannot start /no/such/program: No such file"));
}

TEST(Tool, ThatIsMissingComesWithItsInstallCommand) {
  constexpr Tool kAbsent{"no-such-program", "its-package", "a test", ""};
  EXPECT_THAT([&] { kAbsent.require(); },
              test::refuses<MissingTool>("sudo apt-get install its-package"));
}

TEST(Tool, ThatFailsIsAsGoodAsMissing) {
  constexpr Tool kBroken{"false", "coreutils", "a test", "-V"};
  EXPECT_THAT([&] { kBroken.version(); }, test::refuses<MissingTool>("false does not work"));
}

}  // namespace
}  // namespace gamechip
