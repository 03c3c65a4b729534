#include "boards/pin_file.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "boards/pin_files/plain_tcl.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::boards {
namespace {

using enum PinFormat;
using test::refuses;
using testing::HasSubstr;

/// Each assignment as "port=pin@line", with "^" for a pull-up and "v" for a pull-down.
std::string pins_in(const PinFile& file) {
  std::string text;
  for (const Assignment& each : file.assignments) {
    text += fmt::format("{}{}={}@{}{}", text.empty() ? "" : " ", each.name(), each.ball, each.line,
                        each.pull == Pull::kUp     ? "^"
                        : each.pull == Pull::kDown ? "v"
                                                   : "");
  }
  return text;
}

std::string pins_in(PinFormat format, std::string_view text) {
  const PinFile file = parse_pin_file(text, format, "pins");
  for (const PinFileWarning& warning : file.warnings) ADD_FAILURE() << warning.message;
  return pins_in(file);
}

auto parsing(PinFormat format, const std::string& text) {
  return [=] { parse_pin_file(text, format, "pins"); };
}

PinFile read_plainly(PinFormat format, std::string_view text) {
  Constraints constraints("pins", format, {});
  read_plain_tcl(text, constraints);
  return std::move(constraints).finish();
}

TEST(PlainTcl, ReadsAsTclshDoes) {
  const std::vector<std::pair<PinFormat, std::string>> files{
      {kXdc, test::read_file(test::source_path("tests/readers/samples/plain.xdc"))},
      {kXdc, "set_property PACKAGE_PIN E19 \\\n  [get_ports led]\n"},
      {kQsf, test::read_file(test::source_path("tests/readers/samples/pins.qsf"))}};
  for (const auto& [format, text] : files) {
    const PinFile expected = parse_pin_file(text, format, "pins");
    const PinFile plain = read_plainly(format, text);
    EXPECT_FALSE(expected.assignments.empty());
    EXPECT_EQ(pins_in(plain), pins_in(expected));
    EXPECT_EQ(plain.warnings.size(), expected.warnings.size());
  }
}

TEST(PlainTcl, RefusesWhatOnlyTclshCanRun) {
  EXPECT_THAT([] { read_plainly(kXdc, "\nforeach i {0 1} {}"); },
              refuses("line 2: Tcl's `foreach` takes the installed program"));
  EXPECT_THAT([] { read_plainly(kXdc, "set_property {"); }, refuses("is not closed"));
}

TEST(Xdc, TakesTheFormsThatVivadoDoes) {
  EXPECT_EQ(pins_in(kXdc, R"(## A comment with an open { in it
set_property -dict { PACKAGE_PIN W5   IOSTANDARD LVCMOS33 } [get_ports { clk }]; #Sch=clk[0]
create_clock -add -name sys_clk_pin -period 10.00 -waveform {0 5} [get_ports clk]
set_property PACKAGE_PIN u16 [get_ports led[0]]  # no semicolon
set_property package_pin "E19" \
    [get_ports {led[1]}]; IO_L3N_T0 Sch=led[1]
set_property LOC U18 [get_ports -quiet btn]
set_property LOC SLICE_X0Y0 [get_cells counter/q_reg[0]]
set_property CFGBVS VCCO [current_design]
)"),
            "clk=W5@2 led[0]=U16@4 led[1]=E19@5 btn=U18@7");
}

TEST(Xdc, RunsLoopsVariablesAndProcedures) {
  EXPECT_EQ(pins_in(kXdc, R"(set pins {V17 V16 W16}
proc pin {port pin} { set_property -dict [list PACKAGE_PIN $pin] [get_ports $port] }
for {set i 0} {$i < [llength $pins]} {incr i} {
  pin sw[$i] [lindex $pins $i]
}
pin "key\[[expr {1 + 2}]\]" T1
)"),
            "sw[0]=V17@3 sw[1]=V16@3 sw[2]=W16@3 key[3]=T1@6");
}

TEST(Xdc, TheLastPinAndTheLastPullCount) {
  EXPECT_EQ(pins_in(kXdc, R"(set_property PULLUP true [get_ports row[*]]
set_property PACKAGE_PIN A1 [get_ports row[0]]
set_property PACKAGE_PIN A2 [get_ports row[1]]
set_property PACKAGE_PIN A3 [get_ports row[0]]
set_property PACKAGE_PIN A4 [get_ports rows]
set_property PULLTYPE PULLDOWN [get_ports {row[1] other}]
set_property PACKAGE_PIN A5 [get_ports gone]
set_property PACKAGE_PIN {} [get_ports gone]
)"),
            "row[0]=A3@4^ row[1]=A2@3v rows=A4@5");
}

TEST(Xdc, AWildcardFindsTheDesignsPorts) {
  const std::string text = R"(set_property PACKAGE_PIN W5 [get_ports cl*]
foreach port [get_ports led[*]] pin {U16 E19} { set_property PACKAGE_PIN $pin $port }
)";
  EXPECT_TRUE(parse_pin_file(text, kXdc, "pins").needs_ports);
  const std::vector<std::string> ports{"led[1]", "led[0]", "clock"};
  const PinFile file = parse_pin_file(text, kXdc, "pins", ports);
  EXPECT_FALSE(file.needs_ports);
  EXPECT_EQ(pins_in(file), "clock=W5@1 led[0]=U16@2 led[1]=E19@2");
}

TEST(Xdc, ACommandThatFailsIsPassedOverWithAWarning) {
  const PinFile file = parse_pin_file(R"(set_property PACKAGE_PIN $nothing [get_ports a]
set_propety PACKAGE_PIN A2 [get_ports b]
set_property PACKAGE_PIN [get_ports c]
set_property PACKAGE_PIN A4 [get_ports d]
)",
                                      kXdc, "pins");
  EXPECT_EQ(pins_in(file), "d=A4@4");
  ASSERT_EQ(file.warnings.size(), 3);
  EXPECT_EQ(file.warnings[1].line, 2);
  EXPECT_THAT(file.warnings[1].message, HasSubstr("there is no command set_propety"));
  EXPECT_THAT(
      parsing(kXdc, "\nset_property PACKAGE_PIN A1 [get_ports {a]\n"),
      refuses<InputError>("pins, line 2: a brace, bracket or quotation mark is not closed"));
}

TEST(Xdc, NoCommandReachesTheHost) {
  const test::ScratchFolder scratch;
  const std::string made = scratch / "made";
  const std::string other =
      scratch.write("other.xdc", "set_property PACKAGE_PIN A1 [get_ports leak]\n");
  const PinFile file = parse_pin_file(
      fmt::format("exec touch {0}\nopen {0} w\nfile mkdir {0}\nsource {1}\nafter 100000\nexit\n"
                  "interp create\nset_property PACKAGE_PIN A2 $env(PATH)\n::tcl::file::mkdir {0}\n",
                  made, other),
      kXdc, "pins");
  EXPECT_FALSE(std::filesystem::exists(made));
  EXPECT_EQ(pins_in(file), "");
  ASSERT_EQ(file.warnings.size(), 8);
  EXPECT_THAT(file.warnings[0].message, HasSubstr("may not use the command exec"));
}

TEST(Xdc, CommandsMemoryAndAssignmentsHaveLimits) {
  EXPECT_THAT(parsing(kXdc, "\nwhile 1 {catch {set_false_path}}\n"),
              refuses<InputError>("line 2: a pin file has a limit of 200000 Tcl commands"));
  EXPECT_THAT(parsing(kXdc, "set a x\nwhile 1 {append a $a}\n"),
              refuses<InputError>("line 2: a pin file has a limit of 256 MiB of memory"));
  EXPECT_THAT(parsing(kXdc, "for {set i 0} {$i < 10001} {incr i} {set_property LOC A1 p$i}\n"),
              refuses<InputError>("a limit of 10000 assignments"));
}

TEST(Xdc, SlowAnEndlessLoopIsStopped) {
  EXPECT_THAT(parsing(kXdc, "while 1 {}\n"), refuses<InputError>("line 1: a pin file has a limit"));
}

TEST(Qsf, GivesPinsThePartTheTopAndTheSources) {
  const PinFile file = parse_pin_file(R"(set_global_assignment -name DEVICE 5CSEMA5F31C6
set_global_assignment -name TOP_LEVEL_ENTITY lab
set_global_assignment -name VHDL_FILE "my rtl/a.vhd" -library parts -hdl_version VHDL_2008
set_global_assignment -name MIN_CORE_JUNCTION_TEMP "-40"
set_location_assignment PIN_AF14 -to CLOCK_50
set_location_assignment -to KEY[0] PIN_AA14 -comment "reset"
set_location_assignment PIN_AA15 -to "key[0]"
set_location_assignment PIN_V16 -to LEDR[0] -disable
set_location_assignment IOBANK_3A -to SW
set_instance_assignment -name WEAK_PULL_UP_RESISTOR ON -to KEY
set_instance_assignment -name IO_STANDARD "3.3-V LVTTL" -to HEX0[*]
set_instance_assignment -name PARTITION_HIERARCHY root_partition -to | -section_id Top
set_parameter -name WIDTH 8
)",
                                      kQsf, "lab.qsf");
  EXPECT_EQ(pins_in(file), "CLOCK_50=AF14@5 KEY[0]=AA15@7^");
  EXPECT_EQ(file.part, "5CSEMA5F31C6");
  EXPECT_EQ(file.top, "lab");
  EXPECT_EQ(file.globals.at(2).value, "my rtl/a.vhd");
  EXPECT_EQ(file.globals.at(2).library, "parts");
  EXPECT_EQ(file.globals.back().name + file.globals.back().value, "PARAMETERWIDTH");
  EXPECT_TRUE(file.warnings.empty());
}

TEST(Ucf, TakesTheFormsThatIseDoes) {
  EXPECT_EQ(pins_in(kUcf, R"ucf(Net "clk" LOC=v10 | IOSTANDARD=LVCMOS33; # NET "x" LOC = A1;
TIMESPEC TS_clk = PERIOD clk 100000 kHz;
NET led<0> IOSTANDARD = LVTTL
    | LOC = "U16";  NET "row(1)" LOC = P56 | PULLDOWN;
/* NET "y" LOC = A2; */ // NET "z" LOC = A3;
NET "LED<*>" PULLUP;
INST "dcm" LOC = DCM_X0Y0;
NET "sw[2]" LOC = "T10")ucf"),
            "clk=V10@1 led[0]=U16@3^ row[1]=P56@4v sw[2]=T10@8");
  EXPECT_THAT(parsing(kUcf, "\nNET a LOC = A1\nNET b LOC = A2;"),
              refuses<InputError>("line 2: this statement has no semicolon"));
  EXPECT_THAT(parsing(kUcf, "\nNET \"a LOC = A1;\n"), refuses<InputError>("line 2: a quotation"));
}

TEST(Pcf, TakesTheFormsOfNextpnrAndIcecube) {
  EXPECT_EQ(pins_in(kPcf,
                    "set_frequency clk 12\nset_io -nowarn\tclk 35 # 12 MHz\n"
                    "set_io -pullup yes -pullup_resistor 10K btn[1] 10\n"
                    "set_io --warn-no-port led b5 -io_std SB_LVCMOS\n"),
            "clk=35@2 btn[1]=10@3^ led=B5@4");
  EXPECT_EQ(pins_in(kPcf, "SCHEMATIC START;\nCOMP \"a\" LOCATE = SITE \"N17\" LEVEL 1;\n"), "");
  EXPECT_THAT(parsing(kPcf, "set_io clk\n"), refuses<InputError>("line 1: set_io takes a port"));
}

TEST(Cst, APinIsPulledUpUnlessTheFileSaysOtherwise) {
  const PinFile file = read_pin_file(test::source_path("tests/readers/samples/pins.cst"), "pins");
  EXPECT_EQ(pins_in(file), "clk=52@2 led[0]=10@4^");
  EXPECT_EQ(file.part, "GW1NR-LV9QN88PC6/I5");
}

TEST(InfoYaml, IsRefusedIfItIsBrokenUnlessItIsAnotherTools) {
  const auto parse = [](const char* text) {
    return parse_pin_file(text, *pin_format_of("info.yaml"), "info.yaml");
  };
  EXPECT_THAT([&] { parse("project:\n\ttop_module: [tt_um_a\n"); },
              test::refuses<InputError>("info.yaml, line 2"));
  EXPECT_TRUE(parse("name:\n\tx: [y\n").assignments.empty());
}

TEST(InfoYaml, GivesTheFixedPortsTheTopAndTheClock) {
  const PinFile file = read_pin_file(test::source_path("tests/readers/samples/info.yaml"), "info");
  EXPECT_EQ(file.top, "tt_um_game");
  EXPECT_EQ(file.clock_hz, 25'175'000);
  EXPECT_EQ(file.globals.at(0).value, "src/game.v");
  ASSERT_EQ(file.assignments.size(), 43);
  EXPECT_EQ(file.assignments[3].name(), "ui_in[0]");
  EXPECT_EQ(file.assignments[3].caption, "Left");

  EXPECT_EQ(pins_in(kTinyTapeout, "name: something else\n"), "");
  EXPECT_THAT(parsing(kTinyTapeout, "project:\n  top_module: t\n  clock_hz: fast\n"),
              refuses<InputError>("line 3: clock_hz takes a number"));
  EXPECT_THAT(parsing(kTinyTapeout, "top_module: " + std::string(100'000, '[')),
              refuses<InputError>("line 1: "));
}

TEST(PinFile, GivesTheRatesOfItsClocks) {
  using testing::ElementsAre;
  using testing::Pair;
  const auto clocks_in = [](PinFormat format, std::string_view text) {
    return parse_pin_file(text, format, "pins").clocks;
  };
  EXPECT_THAT(clocks_in(kXdc, R"(create_clock -add -period 8.00 -waveform {0 4} [get_ports { a }]
create_clock -name virtual -period 5
create_clock -period 0 [get_ports b])"),
              ElementsAre(Pair("a", 125'000'000)));
  EXPECT_THAT(clocks_in(kUcf, R"(NET "a" LOC = C9 | PERIOD = 20.0ns HIGH 40%;
TIMESPEC TS_b = PERIOD group_b 32000 kHz;  NET b TNM_NET = group_b;
NET c PERIOD = 40 HIGH 50%;  NET d TNM_NET = other;  NET e PERIOD = fast;)"),
              ElementsAre(Pair("a", 50'000'000), Pair("b", 32'000'000), Pair("c", 25'000'000)));
  EXPECT_THAT(clocks_in(kPcf, "set_frequency clk 25.125\n"), ElementsAre(Pair("clk", 25'125'000)));
}

TEST(PinFile, IsReadAsPeopleSaveIt) {
  const test::ScratchFolder scratch;
  const std::string path = scratch.write(
      "Pins.XDC",
      "\xEF\xBB\xBFset_property PACKAGE_PIN W5 \\\r\n [get_ports clk]\r\n# caf\xE9\r\n");
  EXPECT_EQ(pins_in(read_pin_file(path, "pins")), "clk=W5@1");
}

}  // namespace
}  // namespace gamechip::boards
