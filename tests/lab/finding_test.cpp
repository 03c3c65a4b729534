// Finding a design among the files that people really have.

#include "lab/designs.hpp"
#include "lab/players.hpp"
#include "machines/registry/registry.hpp"
#include "testing/files.hpp"

namespace gamechip::lab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string as_utf16_with_crlf(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : text) {
    if (letter == '\n') bytes += {'\r', '\0'};
    bytes += {letter, '\0'};
  }
  return bytes;
}

TEST(LabFinding, TakesAnOrdinaryFolder) {
  const gamechip::test::ScratchFolder folder;
  const std::filesystem::path lab = folder.path() / "Doe, J lab 6";
  create_directories(lab / "sim");
  folder.write("Doe, J lab 6/My Player.V", as_utf16_with_crlf(R"(`timescale 1ns/1ps
`include "..\rtl\DEFS.vh"
module Mine(clk, mine, choice, played);
  input clk; input [9:1] mine; output [3:0] choice; output played;
  wire bit = mine[1];
  Table #(.FILE("cells.hex")) t(.at(bit), .cell(choice));
  assign #1 played = `YES;
  always @(posedge clk) if (bit) $display("%t: %d;", $time, choice); else $finish;
endmodule
)"));
  folder.write("Doe, J lab 6/defs.vh", "\xEF\xBB\xBF`define YES 1'b1\r\n");
  folder.write("Doe, J lab 6/cells.hex", "5\r\n7\r\n");
  folder.write("Doe, J lab 6/parts.v", R"(// caf)"
                                       "\xE9"
                                       R"(
module Table #(parameter FILE = "") (input at, output [3:0] cell);
  reg [3:0] rom [0:1];
  initial $readmemh(FILE, rom);
  assign cell = rom[at];
endmodule
module parts_tb; initial forever @(posedge x) fork join endmodule)");
  folder.write("Doe, J lab 6/sim/tb.sv", "module tb; Mine dut(.*); class c; endclass endmodule\n");
  folder.write("Doe, J lab 6/._parts.v", std::string(100, '\0'));

  const Design design = import(read_path(lab));
  EXPECT_EQ(design.top, "Mine");
  EXPECT_EQ(design.machine->name(), "tictactoe");
  EXPECT_THAT(design.files, ElementsAre(lab / "My Player.V", lab / "cells.hex", lab / "defs.vh",
                                        lab / "parts.v"));
  EXPECT_THAT(design.ports, ElementsAre("clk", "mine", "choice", "played"));
  const auto circuit = compile(design)();
  EXPECT_EQ(circuit->signal("choice").read(), 5);
  circuit->signal("mine").write(1);
  circuit->settle();
  EXPECT_EQ(circuit->signal("t.cell").read(), 7);

  const PlayerSpec one_file((lab / "My Player.V").string() + ",top=mine");
  EXPECT_EQ(import_player(*design.machine, one_file, {.cache = {}}).fingerprint,
            design.fingerprint);
}

TEST(LabFinding, TellsFilesFromOptionsInAPlayersName) {
  const PlayerSpec spec("a.v,parts/b.sv,top=x,tick=4");
  EXPECT_TRUE(spec.names_files());
  EXPECT_THAT(paths_of(spec), ElementsAre("a.v", "parts/b.sv"));
  EXPECT_EQ(spec.text("top"), "x");
  EXPECT_FALSE(PlayerSpec("best,time=0.5s").names_files());
  EXPECT_THROW(PlayerSpec("best,time=0.5s,fast"), InputError);
}

TEST(LabFinding, RefusesToGuessBetweenTwoPlayers) {
  const Sources rivals{{"new.v", player_around("always @* choice = 1;", "a")},
                       {"old.v", player_around("always @* choice = 2;", "b")}};
  EXPECT_THAT(problems_in(rivals),
              HasSubstr("new.v:1: error: `a` fits the socket, but so does `b` in old.v"));
  EXPECT_EQ(import(rivals, {.top = "b"}).top, "b");
  EXPECT_THAT(problems_in(rivals, {.top = "c"}), HasSubstr("there is no module"));
  EXPECT_THAT(problems_in({rivals[0], {"tb.v", "module tb; a u(); endmodule\n"}}, {.top = "tb"}),
              HasSubstr("tb.v:1: error: `tb` has none of a player's ports"));
  EXPECT_EQ(import(rivals, {.take_first = true}).top, "a");
  EXPECT_EQ(import({rivals[0], {"copy.v", rivals[0].text}}).top, "a");
  EXPECT_THAT(problems_in({rivals[0]}, {.machine = &find_machine("nim")}),
              HasSubstr("`a` is a player of tictactoe, not of nim"));
  EXPECT_THAT(problems_in({{"notes.txt", "hello\n"}}),
              HasSubstr("there is no Verilog or VHDL file"));
  EXPECT_THAT(problems_in({{"a.v", "module"}}), HasSubstr("no module or entity has the ports"));
}

TEST(LabFinding, EndsInAFolderThatHoldsItselfAndRefusesAHugeFile) {
  const gamechip::test::ScratchFolder folder;
  folder.write("a.v", "");
  create_directory_symlink(folder.path(), folder.path() / "again");
  EXPECT_EQ(read_path(folder.path()).size(), 1);

  folder.write("huge.v", std::string(kPlayerLimits.file_bytes + 1, '\n'));
  EXPECT_THROW(read_path(folder.path()), DesignError);
  EXPECT_EQ(read_path(folder.path() / "a.v").size(), 1);
}

TEST(LabFingerprint, IgnoresNamesAndOrderButNotLogic) {
  const auto fingerprint = [](const std::string& body) {
    return import({{"p.v", player_around(body)}}).fingerprint;
  };
  const std::string original = fingerprint(
      "reg [3:0] a, b; always @(posedge clk) begin a <= a + mine[4:1]; b <= a & theirs[4:1]; end\n"
      "always @* case (a) 1: choice = b; 2: choice = a; default: choice = 3; endcase");
  const auto disguised = [&](const std::string& operation) {
    return fingerprint(
        "reg [3:0] z, y, spare; // all my own work\n"
        "always @* case (z) 2: choice = z; 1: choice = y; default: choice = 3; endcase\n"
        "wire [3:0] t = theirs[4:1] " +
        operation +
        " z; always @(posedge clk) y <= t;\n"
        "always @(posedge clk) begin spare <= ~spare; z <= mine[4:1] + z; end");
  };
  EXPECT_EQ(disguised("&"), original);
  EXPECT_NE(disguised("|"), original);
}

}  // namespace
}  // namespace gamechip::lab::test
