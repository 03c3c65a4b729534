#include "project/selection.hpp"

#include <gmock/gmock.h>

#include "project/sample_project.hpp"
#include "testing/archives.hpp"
#include "testing/errors.hpp"

namespace gamechip::project {
namespace {

using test::kLampSource;
using test::lamp_pins;
using test::refuses;
using test::SampleProject;
using test::xdc;
using testing::HasSubstr;
using testing::Not;

struct Chosen {
  std::string choices;
  std::string warnings;
  std::string board;
  std::string top_file;  ///< Its name alone.
  std::string texts;     ///< Of all the sources.
};

Chosen choose(const std::filesystem::path& path, const Options& options = {}) {
  Project project;
  const Selection selection = select_design(Folder(path), options, project);
  Chosen chosen{fmt::to_string(fmt::join(project.choices, "\n")), test::describe(project.warnings),
                project.board, std::filesystem::path(selection.top.place.file).filename()};
  for (const hdl::SourceFile& source : selection.sources) chosen.texts += source.text;
  return chosen;
}

std::string xpr(std::string_view top, std::initializer_list<std::string_view> paths) {
  std::string files;
  for (const std::string_view path : paths) files += fmt::format("<File Path=\"{}\"/>\n", path);
  return fmt::format(R"(<Project><Configuration><Option Name="Part" Val="xc7a35tcpg236-1"/>
</Configuration><FileSets><FileSet Type="DesignSrcs">
{}<Config><Option Name="TopModule" Val="{}"/></Config></FileSet></FileSets></Project>)",
                     files, top);
}

/// What two LEDs show, whose value `body` gives.
std::string leds_of(const SampleProject& folder, std::string_view body) {
  folder.add("src/top.v",
             fmt::format("module top(input sw, output [1:0] led);\n{}\nendmodule\n", body));
  folder.add("pins.xdc", xdc("sw=V17 led[0]=U16 led[1]=E19"));
  const auto board = build(folder.path(), {}).power_on();
  board->run_for(std::chrono::milliseconds(100));
  return board->read("LD");
}

TEST(Selection, DefinesMacrosThatAreOnlyTestedIfTheVendorsToolWould) {
  constexpr std::string_view kBody = "`ifdef FAST assign led = 1; `else assign led = 2; `endif";
  EXPECT_EQ(leds_of({{"defs.v", "`define FAST\n"}}, kBody), "1");
  std::string project = xpr("top", {"defs.vh", "src/top.v", "pins.xdc"});
  EXPECT_EQ(leds_of({{"defs.vh", "`define FAST\n"}, {"g.xpr", project}}, kBody), "2");
  project.replace(project.find("defs.vh\"/>"), 10,
                  R"(defs.vh"><FileInfo><Attr Name="IsGlobalInclude" Val="1"/></FileInfo></File>)");
  EXPECT_EQ(leds_of({{"defs.vh", "`define FAST\n"}, {"g.xpr", project}}, kBody), "1");
}

TEST(Selection, LoadsTheListedMemoryFileAndSaysWhichOfSeveralOtherwise) {
  constexpr std::string_view kBody =
      R"(reg [1:0] m [0:1]; initial $readmemh("rom.mem", m); assign led = m[sw];)";
  const SampleProject folder{{"backup/rom.mem", "1 0"}, {"data/rom.mem", "2 0"}};
  EXPECT_EQ(leds_of(folder, kBody), "1");
  EXPECT_THAT(choose(folder.path()).choices, HasSubstr("is backup/rom.mem, not data/rom.mem"));
  folder.add("src/rom.mem", "3 0");
  EXPECT_EQ(leds_of(folder, kBody), "3");
  folder.add("g.xpr", xpr("top", {"data/rom.mem", "src/top.v", "pins.xdc"}));
  EXPECT_EQ(leds_of(folder, kBody), "2");
}

TEST(Selection, EachFileIncludesTheHeaderBesideIt) {
  const SampleProject folder{
      {"src/defs.vh", "localparam BIT = 1'b1;"},
      {"part/defs.vh", "localparam BIT = 1'b0;"},
      {"part/part.v", "module part(output y);\n`include \"defs.vh\"\nassign y = BIT; endmodule"}};
  EXPECT_EQ(leds_of(folder, "`include \"defs.vh\"\nassign led[0] = BIT; part u(led[1]);"), "1");
}

TEST(Selection, NamesAPinFileThatIsAllComments) {
  const SampleProject folder{{"lamp.v", kLampSource}, {"master.xdc", "#" + xdc("sw=V17")}};
  EXPECT_THAT(choose(folder.path()).warnings, HasSubstr("master.xdc: warning: this file gives no"));
}

TEST(Selection, FindsTheTopByThePinsAmongBenchesStubsAndCopies) {
  const SampleProject folder{
      {"lamp.v", "module lamp(input sw, output led); inner i(sw, led); endmodule"},
      {"inner.v", "module inner(input sw, output led); assign led = sw; endmodule"},
      {"backup/inner.v", "module inner(input sw, output led); STALE endmodule"},
      {"lamp_tb.v", "module lamp_tb; reg sw; lamp dut(sw, led); endmodule"},
      {"inner_stub.v", "module inner(input sw, output led); /* STALE */ endmodule"},
      {"lamp.runs/synth_1/lamp.v", "module lamp(input sw, output led); STALE endmodule"},
      {"pins/basys3.xdc", lamp_pins()}};
  const Chosen chosen = choose(folder.path());
  EXPECT_EQ(chosen.top_file, "lamp.v");
  EXPECT_EQ(chosen.board, "basys3");
  EXPECT_THAT(chosen.texts, Not(HasSubstr("STALE")));
  EXPECT_THAT(chosen.choices, HasSubstr("`inner` is the one in inner.v, not in backup/inner.v."));
}

TEST(Selection, FollowsPathsThatHaveDrifted) {
  const SampleProject folder{
      {"vivado/lab.xpr",
       xpr("lamp", {R"(C:\Users\ann\NEW\Lamp.V)", "$PSRCDIR/gone.v", "$PPRDIR/../../x/PINS.xdc"})},
      {"new/lamp.v", kLampSource},
      {"lamp.v", "module lamp(input sw, output led); STALE endmodule"},
      {"pins.xdc", lamp_pins()},
      {"other.xdc", xdc("sw=V16 led=E19")}};
  const Chosen chosen = choose(folder.path());
  EXPECT_THAT(chosen.texts, Not(HasSubstr("STALE")));
  EXPECT_THAT(chosen.choices, HasSubstr("The pins are in pins.xdc."));
  EXPECT_THAT(chosen.warnings, HasSubstr("lab.xpr:4: warning: \"lab.srcs/gone.v\" is listed"));
}

TEST(Selection, TakesAnotherTopThanTheProjectsOnlyIfNoSourceIsMissing) {
  const SampleProject folder{{"lab.xpr", xpr("bench", {"$PSIMDIR/lamp.v", "bench.v", "pins.xdc"})},
                             {"lab.sim/lamp.v", kLampSource},
                             {"bench.v", "module bench; lamp dut(sw, led); endmodule"},
                             {"pins.xdc", lamp_pins()}};
  EXPECT_EQ(choose(folder.path()).top_file, "lamp.v");
  EXPECT_THAT(choose(folder.path()).warnings, HasSubstr("`bench` has no ports"));
  folder.add("lab.xpr", xpr("game", {"game.v", "$PSIMDIR/lamp.v", "pins.xdc"}));
  EXPECT_THAT([&] { choose(folder.path()); }, refuses("`game` is in none of the files"));
}

TEST(Selection, ReadsTheRevisionThatQuartusHasOpen) {
  const std::string pins =
      "set_global_assignment -name DEVICE 10M50DAF484C7G\n"
      "set_location_assignment PIN_C10 -to SW\nset_location_assignment PIN_A8 -to LED\n";
  const SampleProject folder{
      {"lab.qpf", "# Quartus\r\nPROJECT_REVISION = \"second\"\r\nPROJECT_REVISION = \"lab\"\r\n"},
      {"lab.qsf", pins + "set_global_assignment -name TOP_LEVEL_ENTITY old"},
      {"second.qsf", pins + "set_global_assignment -name TOP_LEVEL_ENTITY lamp"},
      {"old.v", "module old(input sw, output led); endmodule"},
      {"lamp.v", kLampSource}};
  EXPECT_EQ(choose(folder.path()).top_file, "lamp.v");
  EXPECT_EQ(choose(folder / "lab.qpf").board, "de10-lite");
  EXPECT_EQ(choose(folder / "lab.qsf").top_file, "old.v");
}

TEST(Selection, NamesTheOptionThatSettlesADoubt) {
  const SampleProject folder{{"lamp.v", kLampSource},
                             {"twin.v", "module twin(input sw, output led); endmodule"},
                             {"a.xdc", lamp_pins()},
                             {"b.xdc", xdc("sw=V16 led=E19")}};
  EXPECT_THAT([&] { choose(folder.path()); },
              refuses("`lamp` or `twin`\n  fix: name it with --top"));
  EXPECT_THAT([&] { choose(folder.path(), {.top = "twin"}); }, refuses("name it with --pins"));
  EXPECT_THAT([&] { choose(folder.path(), {.top = "twim"}); }, refuses("did you mean"));
  EXPECT_EQ(choose(folder.path(), {.top = "twin", .pins = "b.xdc"}).top_file, "twin.v");

  folder.add("one.xpr", xpr("lamp", {"lamp.v", "a.xdc"}));
  folder.add("two.xpr", xpr("twin", {"twin.v", "b.xdc"}));
  EXPECT_THAT([&] { choose(folder.path()); }, refuses("there are several projects here"));
  EXPECT_THAT(choose(folder.path(), {.top = "twin"}).choices, HasSubstr("b.xdc"));
}

TEST(Selection, JoinsPinFilesThatEachHaveSomePorts) {
  const SampleProject folder{{"lamp.v", "module lamp(input a, b, output y); endmodule"},
                             {"in.xdc", xdc("a=V17 b=V16")},
                             {"out.xdc", xdc("y=U16")}};
  EXPECT_THAT(choose(folder.path()).choices, HasSubstr("The pins are in in.xdc and out.xdc."));
}

TEST(Selection, SaysThatATopIsASchematic) {
  const SampleProject folder{{"lab.qsf",
                              "set_global_assignment -name TOP_LEVEL_ENTITY lab\n"
                              "set_global_assignment -name BDF_FILE lab.bdf"},
                             {"lab.bdf", ""},
                             {"lamp.v", kLampSource}};
  EXPECT_THAT([&] { choose(folder.path()); }, refuses("the top module `lab` is a schematic"));
}

TEST(Selection, ReadsNothingOutsideTheFolderOrItsRepository) {
  const SampleProject outer{{"secret.v", "module inner(input sw); SECRET endmodule"},
                            {"secret.txt", "SECRET"},
                            {"secret.mem", "SECRET"}};
  outer.add("lab/lamp.v", fmt::format(R"(`include "../secret.v"
    module lamp(input sw, output led); inner i(sw);
    initial begin $readmemh("{}", m); $readmemh("link.mem", m); end endmodule)",
                                      outer / "secret.txt"));
  outer.add("lab/lab.xpr", xpr("lamp", {"lamp.v", "../secret.v", outer / "secret.v", "link.v"}));
  outer.add("lab/pins.xdc", lamp_pins());
  std::filesystem::create_symlink(outer / "secret.v", outer / "lab/link.v");
  std::filesystem::create_symlink(outer / "secret.mem", outer / "lab/link.mem");
  std::filesystem::create_directory_symlink(outer.path(), outer / "lab/up");

  const Chosen chosen = choose(outer / "lab");
  EXPECT_THAT(chosen.texts, Not(HasSubstr("SECRET")));
  EXPECT_THAT(chosen.warnings, HasSubstr("link.v: warning: a symbolic link is not followed"));

  outer.add("lab/gamechip.toml", "version = 1\nboard = \"../secret.txt\"");
  EXPECT_THAT([&] { choose(outer / "lab"); }, refuses("unknown board"));
}

TEST(Selection, TakesWhatIsMissingFromTheRestOfItsRepository) {
  const SampleProject repository{
      {"README.md", ""},
      {"notes.txt", "SECRET"},
      {"src/lamp.v", R"(module lamp(input sw, output led); inner i(sw, led);
                        initial $readmemh("../notes.txt", m); endmodule)"},
      {"lib/inner.v", "module inner(input a, output y); assign y = a; endmodule"},
      {"constraints/pins.xdc", lamp_pins()}};
  const Chosen chosen = choose(repository / "src");
  EXPECT_THAT(chosen.choices, HasSubstr("The pins are in ../constraints/pins.xdc."));
  EXPECT_THAT(chosen.choices, HasSubstr("It uses ../lib/inner.v from outside its folder."));
  EXPECT_THAT(chosen.texts, Not(HasSubstr("SECRET")));
  EXPECT_TRUE(is_project(repository / "src"));

  repository.add("player/player.v", "module player(input sw, clk, output sel, add); endmodule");
  EXPECT_FALSE(is_project(repository / "player"));
}

TEST(Selection, OpensAZip) {
  const test::ScratchFolder folder;
  const std::string zip =
      folder.write("lab.zip", test::pack({{"lab/lamp.v", std::string(kLampSource)},
                                          {"lab/pins.xdc", lamp_pins()},
                                          {"__MACOSX/lab/._lamp.v", "module lamp; STALE"},
                                          {"../lamp.v", "module lamp; STALE"}}));
  EXPECT_EQ(choose(zip).board, "basys3");
  EXPECT_THAT(choose(zip).texts, Not(HasSubstr("STALE")));
  EXPECT_THAT([&] { choose(folder.write("bad.zip", "text")); }, refuses<InputError>("damaged"));
}

TEST(Selection, AFolderWithNoPinsIsAPlayer) {
  const SampleProject folder{{"lamp.v", kLampSource},
                             {"lab.xpr", xpr("lamp", {"lamp.v"})},
                             {"master.xdc", "#set_property PACKAGE_PIN W5 [get_ports clk]"}};
  EXPECT_FALSE(is_project(folder.path()));
  EXPECT_TRUE(is_project(folder / "lab.xpr"));
  folder.add("master.xdc", lamp_pins());
  EXPECT_TRUE(is_project(folder.path()));
}

}  // namespace
}  // namespace gamechip::project
