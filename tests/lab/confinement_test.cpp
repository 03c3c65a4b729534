// A design that misbehaves costs only itself.

#include <csignal>

#include "arena/matches/tournament.hpp"
#include "hdl/native/confined_circuit.hpp"
#include "hdl/tools/job_cache.hpp"
#include "lab/designs.hpp"
#include "machines/registry/registry.hpp"
#include "support/computer_fault.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::lab::test {
namespace {

using gamechip::test::refuses;
using gamechip::test::ScratchFolder;
using testing::HasSubstr;
using testing::StartsWith;

Job shell_job(const std::string& script) {
  return {{"bash", "bash", "this test", "--version"}, {"-c", script}, {}, {"result"}};
}

/// With a control that succeeds.
JobResult run_job(const JobRunner& runner, const Job& job) {
  return runner.run(job, shell_job("true"));
}

TEST(LabSandbox, ShowsAToolOnlyItsOwnFiles) {
  if (const auto trouble = sandbox_trouble()) GTEST_SKIP() << *trouble;
  const ScratchFolder folder;
  const Job job{tool::kYosys, {"-p", "stat", folder.write("other.v", "module m; endmodule\n")}};
  EXPECT_TRUE(run_job({.sandbox = Sandbox::kOff, .cache = {}}, job).ok);
  EXPECT_FALSE(run_job({.sandbox = Sandbox::kRequired, .cache = {}}, job).ok);
}

TEST(LabSandbox, ADesignNamesNoFileOutsideItself) {
  const ScratchFolder folder;
  const std::string other = folder.write("other.vh", "always @* choice = 1;");
  const ImportOptions unconfined{.runner = {.sandbox = Sandbox::kOff}};
  for (const std::string& body :
       {fmt::format("`include \"{}\"", other),
        fmt::format("reg m [0:1]; initial $readmemh(\"{}\", m);", other)}) {
    EXPECT_THAT(problems_in({{"p.v", player_around(body)}}, unconfined),
                StartsWith("missing p.v:2"));
  }
}

TEST(LabSandbox, ALimitIsTheDesignsFault) {
  const Sources endless{{"p.v", player_around("integer i, j; always @* for (i = 0; i < 9000; i = i "
                                              "+ 1) choice = {2000{choice * mine}} * i;")}};
  EXPECT_THAT(problems_in(endless, {.runner = {.cpu_seconds = 1, .memory_bytes = 0}}),
              StartsWith("limit p.v:1: error: yosys needed more than 1 s"));
  const Sources huge{{"p.v", player_around("reg [3:0] m [0:1 << 20]; always @(posedge clk) begin "
                                           "m[mine] <= 1; choice <= m[theirs]; end")}};
  EXPECT_THAT(problems_in(huge), HasSubstr("more than 65536 words of memory"));
}

TEST(LabSandbox, AnAbsentToolIsNotTheDesignsFault) {
  const JobRunner runner{.cache = {}};
  EXPECT_THROW(run_job(runner, {{"gamechip-absent-tool", "absent", "this test", "-V"}}),
               MissingTool);
  EXPECT_THAT(problems_in({{"p.v", player_around("yosys_is_not_installed u();")}}),
              StartsWith("missing p.v:2"));
}

TEST(LabFaults, AToolThatIsKilledIsTheComputersFaultAndIsNotCached) {
  const ScratchFolder folder;
  for (const Sandbox sandbox : {Sandbox::kPreferred, Sandbox::kOff}) {
    const JobRunner runner{.sandbox = sandbox, .cache = folder.path()};
    const auto run = [&](const char* script) { return run_job(runner, shell_job(script)); };
    EXPECT_THAT([&] { run("echo half > result; kill -KILL $$"); },
                refuses<ComputerFault>("bash was killed from outside by signal 9"));
    EXPECT_THAT([&] { run("kill -TERM $$"); }, refuses<ComputerFault>("by signal 15"));
    EXPECT_THAT([&] { run("exec ./vanished"); }, refuses<ComputerFault>("cannot start bash"));
    EXPECT_THAT([&] { run("kill -XCPU $$"); }, refuses<DesignError>("30 s of processor time"));
    EXPECT_THAT([&] { run("exec yes > result"); }, refuses<DesignError>("32 MiB of output"));
    EXPECT_FALSE(run("kill -SEGV $$").ok);
    // A design can make a tool print anything.
    EXPECT_FALSE(run("echo 'g++: fatal error: Killed signal terminated program as'; exit 1").ok);
  }
  EXPECT_TRUE(is_empty(folder.path()));
}

TEST(LabFaults, TheEndOfAProgramThatTheCompilerStartsCountsAsItsOwn) {
  const auto compile_with = [](const std::string& signal) {
    run_job({.cache = {}},
            {.tool = tool::kCompiler,
             .arguments = {"-wrapper", fmt::format("/bin/sh,-c,kill -{} $$", signal), "a.cpp"},
             .inputs = {{"a.cpp", "int main() {}"}},
             .is_generated = true});
  };
  EXPECT_THAT([&] { compile_with("KILL"); }, refuses<ComputerFault>("by signal 9"));
  EXPECT_THAT([&] { compile_with("TERM"); }, refuses<ComputerFault>("by signal 15"));
  EXPECT_THAT([&] { compile_with("XCPU"); }, refuses<DesignError>("30 s of processor time"));
}

TEST(LabFaults, AFailureCountsOnlyIfItComesAgain) {
  for (const char* failure : {"kill -ABRT $$", "exit 1"}) {
    const ScratchFolder folder;
    const Job job =
        shell_job(fmt::format("mkdir '{}' && {}; echo whole > result", folder / "once", failure));
    EXPECT_EQ(run_job({.sandbox = Sandbox::kOff, .cache = {}}, job).outputs,
              (Files{{"result", "whole\n"}}));
  }
}

TEST(LabFaults, AFailureThatTheControlSharesIsTheComputers) {
  const JobRunner runner{.cache = {}};
  for (const char* failure : {"exit 1", "kill -SEGV $$", "kill -XCPU $$"}) {
    const Job job = shell_job(fmt::format("echo No space left on device; {}", failure));
    EXPECT_THAT([&] { runner.run(job, job); },
                refuses<ComputerFault>("known to be good, saying: No space left on device"));
  }
}

TEST(LabSandbox, ADesignCannotMakeAToolWaitForItsOwnLog) {
  if (const auto trouble = sandbox_trouble()) GTEST_SKIP() << *trouble;
  const JobResult result = run_job({.cache = {}}, shell_job("exec 9< /proc/self/fd/2"));
  EXPECT_THAT(result.log, HasSubstr("Permission denied"));
}

TEST(LabFaults, ALimitThatTheComputerCannotGrantIsNotTheDesigns) {
  const JobRunner runner{.cache = {}, .memory_bytes = std::uint64_t{1} << 60};
  EXPECT_THAT([&] { run_job(runner, shell_job("echo std::bad_alloc; kill -ABRT $$")); },
              refuses<ComputerFault>("the computer cannot give it"));
}

TEST(LabCache, KeepsResultsAndPassesOverDamage) {
  const ScratchFolder folder;
  const JobCache cache(folder.path(), 1000);
  const JobResult result{true, "log\n", {{"a", std::string("\0\n1", 3)}, {"b", ""}}};
  cache.keep("key", result);
  EXPECT_EQ(cache.find("key").value_or(JobResult{}).outputs, result.outputs);

  std::string entry = gamechip::test::read_file(folder / "key");
  folder.write("key", entry.substr(0, entry.size() - 1));
  EXPECT_FALSE(cache.find("key"));
  folder.write("key", entry.replace(entry.find("log"), 3, "fog"));
  EXPECT_FALSE(cache.find("key"));

  cache.keep("new", {true, std::string(900, '.')});
  last_write_time(folder.path() / "key",
                  std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
  cache.trim();
  EXPECT_FALSE(exists(folder.path() / "key"));
  EXPECT_TRUE(cache.find("new"));
}

TEST(LabCache, ReadsAnEntryOfVersion1) {
  const ScratchFolder folder;
  folder.write("key", gamechip::test::read_file(
                          gamechip::test::source_path("tests/fixtures/lab-cache-v1.entry")));
  const JobResult result = JobCache(folder.path()).find("key").value_or(JobResult{});
  EXPECT_TRUE(result.ok);
  EXPECT_EQ(result.log, "Warning: a log\n");
  EXPECT_EQ(result.outputs, (Files{{"empty", ""}, {"result", "module m;\nendmodule\n"}}));
}

TEST(LabCache, RunsAJobOnceForTheSameInput) {
  const ScratchFolder folder;
  const JobRunner runner{.cache = folder.path()};
  const auto name_made = [&](const std::string& input) {
    return run_job(runner,
                   {{"mktemp", "coreutils", "this test", "--version"}, {}, {{"input", input}}})
        .log;
  };
  EXPECT_EQ(name_made("a"), name_made("a"));
  EXPECT_NE(name_made("a"), name_made("b"));
}

/// It takes the first empty cell from where a counter stands, which `clear` does not reset. With
/// three marks of its own it never decides.
Design forgetful_player() {
  return import(
      {{"p.v",
        R"(module p(input clk, input [9:1] mine, theirs, input [3:0] moves, output reg [3:0] choice, output played);
    wire [15:0] empty = {~(mine | theirs), 1'b0} & 16'h3FE;
    always @(posedge clk) choice <= choice + 1;
    assign played = empty[choice] && moves < 6;
  endmodule
)"}});
}

TEST(LabPlayers, PlayAlikeOnAnyThreadsAndPayForEveryClock) {
  const Design design = forgetful_player();
  const CircuitMaker make = compile(design);
  const AnyGame& game = design.machine->game();
  const auto games_with = [&](int threads, const CircuitOptions& options) {
    Plan plan{.game = game,
              .entrants = entrants_named(game, std::vector<std::string>{"random"}),
              .rounds = 40};
    plan.entrants.push_back(
        {"p", [&] { return design.machine->socket()->player(make(), options); }});
    std::string text;
    run_tournament(plan, {.threads = threads, .save = [&](const Record& record) {
                            text += to_line(record_to_json(record));
                          }});
    return text;
  };
  ClockAccount account;
  const std::string games = games_with(1, {.account = &account});
  EXPECT_THAT(games, HasSubstr("it did not raise `played` in 100000 ticks"));
  EXPECT_GT(account.spent, 100'000);
  EXPECT_EQ(games_with(3, {}), games);
  EXPECT_NE(games_with(1, {.keep_state = true}), games);

  ClockAccount small{.limit = 500};
  EXPECT_THAT(games_with(1, {.account = &small}), HasSubstr("it used up its budget of 500 clocks"));
}

TEST(LabPlayers, ForfeitWhenTheirProcessCrashesButNotWhenItIsKilled) {
  const Design design = forgetful_player();
  const auto program = std::make_shared<Program>(build_program(*design.netlist, design.runner));
  ConfinedCircuit circuit(program, {.must_confine = true});
  const std::string process = fmt::format("/proc/{}/", circuit.process_id());
  EXPECT_THAT(gamechip::test::read_file(process + "status"), HasSubstr("Seccomp:\t2"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(process + "fd"), {}), 1);

  const auto clock_after = [&](int signal) {
    circuit.power_on();
    kill(circuit.process_id(), signal);
    circuit.clock();
  };
  EXPECT_THAT([&] { clock_after(SIGSEGV); }, refuses<Failure>("crashed"));
  EXPECT_THAT([&] { clock_after(SIGKILL); }, refuses<ComputerFault>("by signal 9"));
  EXPECT_THAT([&] { clock_after(SIGTERM); }, refuses<ComputerFault>("by signal 15"));
  clock_after(0);
  EXPECT_EQ(circuit.signal("choice").read(), 1);
}

TEST(LabPlayers, AnswerForProcessorTimeAlone) {
  const Design design = import(
      {{"p.v",
        player_around(
            "reg [63:0] n; always @(posedge clk) begin n <= n + 1; choice <= n[63:60]; end")}});
  const auto program = std::make_shared<Program>(build_program(*design.netlist, design.runner));
  const ConfinedCircuit::Terms terms{.patience = std::chrono::seconds(2)};
  ConfinedCircuit busy(program, terms);
  busy.post_wait({.most_clocks = std::uint64_t{1} << 62});
  EXPECT_THAT([&] { busy.finish_wait(); }, refuses<Failure>("stopped answering"));

  ConfinedCircuit stopped(program, terms);
  ASSERT_EQ(kill(stopped.process_id(), SIGSTOP), 0);
  EXPECT_THAT([&] { stopped.clock(); }, refuses<ComputerFault>("no processor time"));
}

}  // namespace
}  // namespace gamechip::lab::test
