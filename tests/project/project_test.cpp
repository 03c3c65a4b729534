#include "project/project.hpp"

#include <gmock/gmock.h>

#include "project/sample_project.hpp"
#include "project/save_wiring.hpp"
#include "testing/errors.hpp"

namespace gamechip::project {
namespace {

using test::play;
using test::SampleProject;
using test::xdc;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> part_names(const Project& project) {
  std::vector<std::string> names;
  names.reserve(project.wiring.parts.size());
  for (const sim::Part& part : project.wiring.parts) names.push_back(part.name);
  return names;
}

TEST(Project, WiresBitsByTheirIndicesWhateverTheRange) {
  const SampleProject folder{
      {"top.v", R"(module top(input [1:2] sw, input spare, pulled, output [0:2] led);
                     part inner(.a(sw[1]), .y(led[0]));
                     assign led[1:2] = {1'b0, pulled};
                   endmodule
                   module part(input a, output y); assign y = a; endmodule)"},
      {"top.xdc", xdc("sw[1]=V17 sw[2]=V16 pulled=J1 led[0]=U16 led[1]=E19 led[2]=U19") +
                      "set_property PULLUP true [get_ports pulled]"}};
  const Project project = build(folder.path(), {});
  EXPECT_EQ(play(project, "pace 5ms\nexpect LD 0b100\nset SW0 on\nexpect LD 0b101"), "ok");
  EXPECT_THAT(part_names(project),
              AllOf(testing::Contains("DISPLAY"), Not(testing::Contains("MONITOR"))));

  const auto board = project.power_on();
  const auto is_unused = [&](const char* name) {
    const sim::Board::Spot spot = board->locate(name);
    return spot.mounted->part.elements[*spot.element].unused;
  };
  EXPECT_FALSE(is_unused("SW0"));
  EXPECT_TRUE(is_unused("SW2"));
  EXPECT_TRUE(is_unused("LD3"));

  const sim::Inspector inspector = project.inspector(*board);
  ASSERT_EQ(inspector.blocks.size(), 2);
  EXPECT_EQ(inspector.blocks[1].name, "top.inner");
  EXPECT_THAT(inspector.blocks[0].probes,
              testing::Contains(testing::Field(&sim::Probe::meaning, "Input, on SW0 to SW1")));
}

TEST(Project, MatchesVhdlPortsInAnyCase) {
  const SampleProject folder{{"top.vhd", R"(library ieee; use ieee.std_logic_1164.all;
      entity Top is port (Sw : in std_logic; Led : out std_logic_vector(1 to 2)); end;
      architecture a of Top is begin Led <= Sw & '0'; end;)"},
                             {"top.xdc", xdc("SW=V17 LED[1]=U16 LED[2]=E19")}};
  EXPECT_EQ(play(build(folder.path(), {}), "pace 5ms\nset SW0 on\nexpect LD 1"), "ok");
}

TEST(Project, ReadsAPinFileThatNamesPortsByAWildcard) {
  const SampleProject folder{
      {"lamp.v", test::kLampSource},
      {"lamp.xdc", xdc("sw=V17") + "set_property PACKAGE_PIN U16 [get_ports l*]"}};
  EXPECT_EQ(play(build(folder.path(), {.board = "basys3"}), "pace 5ms\nset SW0 on\nexpect LD 1"),
            "ok");
}

TEST(Project, ExplainsMistakesInThePins) {
  const SampleProject folder{
      {"top.v",
       "module top(input a, b, c, d,\n"
       "  output [1:0] y, output onto_switch, astray, twin);\n"
       "  assign {y, onto_switch, astray, twin} = {a, b, c, d, a}; endmodule"},
      {"top.xdc",
       xdc("a=V17 b=V16 c=W16 d=U19 y[0]=U16 onto_switch=W17 astray=Z99 twin=U16 Y[1]=E19")}};
  const Attempt attempt = try_build(folder.path(), {.board = "basys3"});
  EXPECT_THAT(
      test::describe(attempt.errors),
      AllOf(HasSubstr("top.v:2: error: `y[1]` has no pin in top.xdc"),
            HasSubstr("top.xdc:6: error: the output `onto_switch` is wired to the switch SW3"),
            HasSubstr("top.xdc:7: error: `astray` is on pin Z99, which the Basys 3 does not have"),
            HasSubstr("are both on pin U16")));
  EXPECT_THAT(test::describe(attempt.project.warnings),
              AllOf(HasSubstr("top.xdc:9: warning: the top module has no port `Y[1]`"),
                    HasSubstr("the input `d` is wired to the LED LD2")));
}

TEST(Project, IsAsLenientAsQuartusAndDefinesItsMacros) {
  const SampleProject folder{
      {"top.v",
       "module top(input sw, output led, loose);\n`ifdef INVERT\nassign led = sw ^ `INVERT;\n"
       "`endif\nassign loose = sw; endmodule"},
      {"top.qsf", R"(set_global_assignment -name DEVICE 10M50DAF484C7G
                     set_global_assignment -name VERILOG_MACRO "INVERT=1'b1"
                     set_location_assignment PIN_C10 -to SW
                     set_location_assignment PIN_A8 -to LED
                     set_location_assignment PIN_A9 -to absent)"}};
  const Project project = build(folder.path(), {});
  EXPECT_THAT(test::describe(project.warnings),
              AllOf(HasSubstr("warning: `loose` has no pin"), Not(HasSubstr("absent"))));
  EXPECT_EQ(play(project, "wait 5ms\nexpect LEDR0 on"), "ok");
}

constexpr std::string_view kCounter = R"(
  module counter(input clk, input up_n, input [1:0] sw, output [0:6] seg, output [1:0] led);
    reg [1:0] seen = 0;
    always @(posedge clk) if (!up_n) seen <= sw;
    assign led = seen;
    assign seg = seen == 1 ? ~7'b0110000 : ~7'b1111110;
  endmodule)";

TEST(Project, ReadsVersion1OfItsSettings) {
  const SampleProject folder{
      {"counter.v", kCounter},
      {"gamechip.toml", test::read_file(test::source_path("tests/fixtures/gamechip-v1.toml"))}};
  const Project project = build(folder.path(), {});
  EXPECT_EQ(project.title, "A counter");
  EXPECT_EQ(project.proposal, "");
  EXPECT_EQ(project.power_on()->clock_hz(), 1'000'000);
  EXPECT_EQ(project.wiring.parts[1].elements[0].held_key, "ArrowUp");
  EXPECT_EQ(
      play(project, "expect DISPLAY 0\nset B on\npress LOAD\nexpect DISPLAY 1\nexpect LED1 on"),
      "ok");
}

TEST(Project, TakesTheClockOfAnUnknownBoardFromItsPinFile) {
  const SampleProject folder{
      {"counter.v", kCounter},
      {"counter.ucf", "NET clk LOC = P126;\nNET up_n LOC = P80;\nNET clk PERIOD = 125 ns;"}};
  EXPECT_EQ(build(folder.path(), {}).power_on()->clock_hz(), 8'000'000);
}

TEST(Project, RefusesWiringAtItsLine) {
  const SampleProject folder{{"counter.v", kCounter}};
  for (const auto& [wires, cause] : {std::pair{"contacts = 'swx'", "did you mean"},
                                     {"contacts = 'sw[2]'", "is not a part of sw[1:0]"},
                                     {"contacts = 'led'", "needs an input"},
                                     {"contacts = 'sw sw[0]'", "is wired twice"},
                                     {"lamps = 'sw'", "unknown pin"}}) {
    folder.add("gamechip.toml",
               fmt::format("version = 1\n[[parts]]\nkind = 'switches'\nwires.{}", wires));
    EXPECT_THAT([&] { build(folder.path(), {}); },
                testing::ThrowsMessage<InputError>(AllOf(HasSubstr("line 4"), HasSubstr(cause))));
  }
}

TEST(Project, RunsWithAProposalThatCanBeSaved) {
  constexpr std::string_view kScript =
      "pace 5ms\nexpect DISPLAY 0\nset SW0 on\npress UP_N for 5ms\nexpect DISPLAY 1\nexpect LED0 "
      "on";
  const SampleProject folder{{"counter.v", kCounter}};
  const Project proposed = build(folder.path(), {});
  EXPECT_THAT(part_names(proposed), ElementsAre("DISPLAY", "LED", "SW", "BUTTONS"));
  EXPECT_EQ(play(proposed, kScript), "ok");

  folder.add("gamechip.toml", "version = 1\ntitle = 'Mine'");
  save_wiring(proposed);
  EXPECT_THAT([&] { save_wiring(proposed); }, test::refuses<InputError>("is there already"));
  const Project saved = build(folder.path(), {});
  EXPECT_EQ(saved.title, "Mine");
  EXPECT_EQ(saved.proposal, "");
  EXPECT_EQ(play(saved, kScript), "ok");
}

TEST(Project, BreakoutBreaksABrickSlow) {
  const std::filesystem::path folder = test::source_path("examples/breakout");
  EXPECT_EQ(play(build(folder, {}), test::read_file(folder / "first-brick.script")), "ok");
}

}  // namespace
}  // namespace gamechip::project
