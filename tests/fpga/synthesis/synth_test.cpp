// The command `synth`, with the real tools.

#include <gmock/gmock.h>

#include <filesystem>

#include "fpga/boards/chip.hpp"
#include "testing/environment.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip::fpga {
namespace {

using testing::HasSubstr;

class Synth : public testing::Test {
 protected:
  test::Outcome run(std::vector<std::string> words) const {
    words.insert(words.begin(), "synth");
    words.insert(words.end(), {"--out", out});
    return test::run_gamechip(words);
  }

  Json build(std::vector<std::string> words) const {
    words.emplace_back("--json");
    const test::Outcome outcome = run(words);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.lines().at(0);
  }

  std::string file(const std::string& name) const { return test::read_file(out + "/" + name); }

  static void expect_bitstream(const Json& result) {
    EXPECT_GE(result["fmax_mhz"], result["required_mhz"]);
    EXPECT_THAT(test::read_file(result["bitstream"].get<std::string>()).substr(0, 16),
                HasSubstr("\x7E\xAA\x99\x7E"));  // The word that an iCE40 waits for.
  }

  test::ScratchFolder scratch;
  test::ScopedVariable cache{"XDG_CACHE_HOME", scratch / "cache"};
  std::string out = scratch / "my lab's output";
};

TEST_F(Synth, BuildsNimForAUsersBoard) {
  const Json result = build({"nim", "--board", test::source_path("tests/fixtures/board-v1.toml")});
  expect_bitstream(result);
  EXPECT_EQ(result["required_mhz"], 12);
  EXPECT_GT(result["core_luts"], 0);
  EXPECT_GT(result["luts"], result["core_luts"]);
  EXPECT_GT(result["flip_flops"], 9);
  EXPECT_THAT(result["flash"].get<std::string>(), testing::EndsWith("lab'\\''s output/nim.bin'"));

  EXPECT_THAT(file("nim.pcf"), HasSubstr("set_io -pullup yes C_8 44\n"));
  EXPECT_THAT(file("sources/nim_top.sv"), HasSubstr("assign D1 = !turn[1];"));
  EXPECT_THAT(file("nim.txt"), testing::ContainsRegex("done_n +C.8 +44 +button to ground +End"));
}

TEST_F(Synth, SlowAPinThatThePackageLacksIsBlamedOnTheBoardsFile) {
  std::string board = test::read_file(test::source_path("tests/fixtures/board-v1.toml"));
  board.replace(board.find("\"21\""), 4, "\"999\"");
  const test::Outcome outcome = run({"nim", "--board", scratch.write("mine.toml", board)});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("mine.toml: OSCILLATOR is on the pin 999"));
}

TEST_F(Synth, RefusesWhatCannotBeBuiltBeforeItWritesAnything) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> requests{
      {{"checkers", "--board", "icebreaker"}, "needs at least 41 pins"},
      {{"nim", "--board", "hx8"}, "hx8k"},
      {{"ppm", "--set", "version=4"}, "VERSION takes a whole number from 1 to 3"},
      {{"ppm", "--set", "speed=4"}, "ppm parameter"},
      {{"nim", "--board", "basys3", "--set", "CLK_HZ=12000000"}, "the monitor's"},
      {{"ppm", "--board", "go-board"}, "the Go Board has only 16"},
      {{"nim", "--board", "tiny-tapeout"}, "which makes an ASIC"},
      {{"nim", "--player", "random"}, "must be chip:best or a Verilog or VHDL file"},
      {{"checkers", "--player", "mine.v"}, "no socket"},
  };
  for (const auto& [words, message] : requests) {
    const test::Outcome outcome = run(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_FALSE(std::filesystem::exists(out));
  }
}

TEST_F(Synth, AQuartusProjectHasItsPartItsPinsAndItsVerilog) {
  std::filesystem::create_directory(out);
  scratch.write("my lab's output/gamechip.toml", "version = 1\n");
  const Json result = build({"nim", "--board", "de1-soc"});
  EXPECT_EQ(result["qpf"], out + "/nim.qpf");
  EXPECT_THAT(result["flash"].get<std::string>(), testing::EndsWith("nim.sof'@2"));
  for (const char* line : {"FAMILY \"Cyclone V\"\n", "DEVICE \"5CSEMA5F31C6\"\n",
                           "VERILOG_FILE nim_top.v\n", "PIN_AF14 -to CLOCK_50\n"})
    EXPECT_THAT(file("nim.qsf"), HasSubstr(line));
  EXPECT_THAT(file("nim.sdc"), HasSubstr("-period 20.000 [get_ports CLOCK_50]"));
  EXPECT_THAT(file("nim_top.v"), HasSubstr("altpll #("));
  EXPECT_THAT(file("sources/nim_top.sv"), HasSubstr("assign VGA_BLANK_N = 1'b1;"));

  EXPECT_EQ(file("gamechip.toml"), "version = 1\n");  // It is the user's own.
}

TEST_F(Synth, SlowAChipThatIsTooLargeIsRefusedWithItsSize) {
  std::string board = test::read_file(test::source_path("rtl/boards/hx8k.toml"));
  board.replace(board.find("\"hx8k\""), 6, "\"hx1k\"");
  board.replace(board.find("ct256"), 5, "tq144");
  board.erase(board.find("colour"));
  board += R"(oscillator = { pin = "21", hz = 27_000_000 }
    [[groups]]
    kind = "header"
    labels = "J1..J41"
    pins = """1 2 3 4 7 8 9 10 11 12 19 20 22 23 24 25 26 28 29 31 32 33 34 37 38 39 41 42 43 44
              45 47 48 56 58 60 61 62 63 64 73""")";
  const test::Outcome outcome = run({"checkers", "--board", scratch.write("small.toml", board)});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("checkers does not fit the HX1K"));
}

TEST_F(Synth, SlowAChipThatMissesItsClockGetsASlowerOneUnlessItWasAskedFor) {
  const Json result = build({"ppm", "--board", "icebreaker"});
  expect_bitstream(result);
  EXPECT_EQ(result["required_mhz"], 12);
  EXPECT_THAT(result["notes"][0].get<std::string>(), HasSubstr("missed timing"));

  const std::string before = file("ppm.bin");
  const test::Outcome outcome = run({"ppm", "--board", "icebreaker", "--set", "clk_hz=48000000"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("clk must run at 48 MHz"));
  EXPECT_TRUE(file("ppm.bin") == before);
}

// It plays badly, and has no use for most of the socket.
constexpr const char* kIdleNimPlayer = R"(
  library ieee; use ieee.std_logic_1164.all;
  entity idle is port (
    stacks : in std_logic_vector(8 downto 0);
    sel : out std_logic_vector(2 downto 0);
    take, done : out std_logic);
  end;
  architecture rtl of idle is begin
    sel <= stacks(2 downto 0); take <= stacks(3); done <= not stacks(3);
  end;
)";

TEST_F(Synth, SlowPutsAVhdlPlayerInAVivadoProject) {
  const Json result = build(
      {"nim", "--board", "nexys4ddr", "--player", scratch.write("my idle.vhd", kIdleNimPlayer)});
  EXPECT_THAT(file("sources/nim_chip.sv"), testing::StartsWith("`define OWN_PLAYER\n"));
  EXPECT_THAT(file("nim.xdc"), HasSubstr("{PACKAGE_PIN E3 "));
  EXPECT_LT(result["core_luts"], build({"nim", "--board", "nexys4ddr"})["core_luts"]);
}

TEST_F(Synth, ABrokenPlayerIsReportedAtItsLine) {
  const test::Outcome outcome =
      run({"nim", "--player",
           scratch.write(
               "bad.v",
               "module bad(output [2:0] sel, output take, done);\n  assign = 1;\nendmodule\n")});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("bad.v:2"));
}

TEST_F(Synth, SlowEverySocketTakesACircuit) {
  for (const auto& [machine, player] :
       {std::pair{"ppm", "greedy"}, {"tictactoe", "best"}, {"nim", "best"}}) {
    expect_bitstream(build({machine, "--player", std::string("chip:") + player}));
    const std::string log = file(std::string(machine) + "_yosys.log");
    EXPECT_THAT(file(std::string(machine) + ".json"), HasSubstr(".circuit."));
    EXPECT_THAT(log, testing::Not(testing::ContainsRegex("port-width|has no driver")));
  }
}

class SynthEach : public Synth, public testing::WithParamInterface<std::string> {};

TEST_P(SynthEach, SlowMeetsItsTrueClocksOnTheHx8k) {
  const Json result = build({GetParam(), "--board", "hx8k"});
  expect_bitstream(result);
  EXPECT_EQ(result["clocks"].size(), find_chip(GetParam()).plain.clocks.size());
  for (const Json& clock : result["clocks"]) {
    EXPECT_GE(clock["fmax_mhz"], clock["true_mhz"]);
    EXPECT_NEAR(clock["mhz"].get<double>() / clock["true_mhz"].get<double>(), 1, 0.0051);
  }
}

TEST_P(SynthEach, SlowMakesAVivadoProjectThatNamesItsFiles) {
  const Json result = build({GetParam(), "--board", "basys3"});
  EXPECT_TRUE(result["bitstream"].is_null() && result["fmax_mhz"].is_null());
  EXPECT_GT(result["luts"], 50);

  const std::string tcl = test::read_file(result["tcl"].get<std::string>());
  EXPECT_THAT(tcl, HasSubstr("-part xc7a35tcpg236-1\n"));
  for (const auto& entry : std::filesystem::directory_iterator(out + "/sources")) {
    if (entry.path().extension() == ".toml") continue;
    EXPECT_THAT(tcl, HasSubstr("  sources/" + entry.path().filename().string() + "\n"));
  }
  const std::string xdc = file(GetParam() + ".xdc");
  EXPECT_THAT(xdc, HasSubstr("{PACKAGE_PIN W7 IOSTANDARD LVCMOS33} [get_ports CA]"));
  EXPECT_EQ(xdc.find("set_clock_groups") != std::string::npos, result["clocks"].size() > 1);
}

INSTANTIATE_TEST_SUITE_P(Machines, SynthEach, testing::ValuesIn(chip_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace gamechip::fpga
