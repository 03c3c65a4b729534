// Forms that slang refuses and that Vivado or Quartus accept. Those that a simulator accepts too
// are also compared with one, in differential/designs/.

#include "hdl/verilog/mends.hpp"

#include "hdl/small_design.hpp"

namespace gamechip::hdl::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

TEST(HdlMends, TakeANonblockingAssignmentInInitial) {
  Running design(R"(reg [3:0] rom [0:1]; integer i;
	initial begin y <= 9; for (i = 0; i < 2; i = i + 1) rom[i] <= i + 2; end
	always @(posedge clk) y <= y + rom[a[0]];)");
  EXPECT_THAT(design.warnings(),
              ElementsAre(StartsWith("portability m.v:3: warning: an `initial` block")));
  EXPECT_EQ(design["y"], 9);
  EXPECT_EQ(design.set("a", 1).clock()["y"], 12);
}

TEST(HdlMends, LetANonblockingAssignmentWinOverABlockingOne) {
  Running design(R"(reg [3:0] seen;
    always @(posedge clk) begin
      y[1:0] <= a;
      y = b;
      seen <= y;
    end)");
  EXPECT_THAT(
      design.warnings(),
      ElementsAre("portability m.v:5: warning: this block assigns `y` with both `=` and `<=`"));
  design.set("a", 0b0001).set("b", 0b1110).clock();
  EXPECT_EQ(design["y"], 0b1101);
  EXPECT_EQ(design["seen"], 0b1110);
}

TEST(HdlMends, MakeAVariableOfAWireThatABlockAssigns) {
  Running design(Sources{{"m.v", R"(module part(i, o); input [3:0] i; output [3:0] o;
    always @* o = ~i;
    endmodule
    module m(input clk, input [3:0] a, output [3:0] y, z);
    wire [3:0] next, inverse;
    part u(a, inverse);
    always @* next = inverse + 1;
    always @(posedge clk) y <= next;
    assign z = a;
    endmodule)"}});
  EXPECT_THAT(design.warnings(),
              ElementsAre("declaration m.v:2: warning: `o` is a wire, but a block assigns it",
                          "declaration m.v:7: warning: `next` is a wire, but a block assigns it",
                          "declaration m.v:8: warning: `y` is a wire, but a block assigns it"));
  EXPECT_EQ(design.set("a", 3).clock()["y"], 13);
  EXPECT_EQ(design["z"], 3);
}

TEST(HdlMends, TakeATrailingCommaAnUnnamedInstanceAndARepeatedDeclaration) {
  Running design(Sources{{"m.v", R"(module part(input [3:0] i, output [3:0] o,);
    assign o = i + 1; endmodule
    module m(input [3:0] a, output [3:0] y);
    wire [3:0] w;
    wire [3:0] w;
    part (a, w);
    assign y = w;
    endmodule)"}});
  EXPECT_THAT(design.warnings(), testing::UnorderedElementsAre(
                                     "portability m.v:1: warning: a list ends with `,`",
                                     "portability m.v:5: warning: `w` is declared twice",
                                     "portability m.v:6: warning: this instance has no name"));
  EXPECT_EQ(design.set("a", 4)["y"], 5);
}

TEST(HdlMends, TakeAPortThatIsDeclaredTwiceAndAnInputWithAValue) {
  Running design(Sources{{"m.v", R"(module part(i, j, o);
    input [3:0] i = 9, j; output [3:0] o; assign o = i - j; endmodule
    module m(a, b, y);
    input [3:0] a, a, b;
    output [3:0] y; output [3:0] y;
    part u(a, b, y);
    endmodule)"}});
  EXPECT_THAT(design.warnings(),
              testing::UnorderedElementsAre(StartsWith("portability m.v:2: warning: an input has"),
                                            "portability m.v:4: warning: `a` is declared twice",
                                            "portability m.v:5: warning: `y` is declared twice"));
  EXPECT_EQ(design.set("a", 7).set("b", 2)["y"], 5);
}

TEST(HdlMends, TakeATrailingCommaInEveryKindOfPortList) {
  Running design(Sources{{"m.v", R"(module part(i, o,); input [3:0] i; output [3:0] o;
    assign o = i + 1; endmodule
    module m(a, y,
    ); input [3:0] a; output [3:0] y;
    part u(.i(a), .o(y),);
    endmodule)"}});
  EXPECT_THAT(design.warnings(),
              testing::IsSupersetOf({"portability m.v:3: warning: a list ends with `,`",
                                     "portability m.v:5: warning: a list ends with `,`"}));
  EXPECT_EQ(design.set("a", 4)["y"], 5);
}

TEST(HdlMends, TakeAConstantWireAtTheStartAndDelaysInLogic) {
  Running design(R"(wire [1:0] red; assign red = 7; reg [3:0] q, r;
    initial q = red;
    always @(a) #1.5 r = #(1) a;
    always @* y <= #2 q + r;)");
  EXPECT_EQ(design.set("a", 4)["y"], 7);
}

TEST(HdlFrontEnd, FollowsMacrosAndIfdefs) {
  Running design(Sources{{"m.v", R"(`define FLOP(edge_, q, d) always @(edge_) q <= d;
    `define PART(i, o) part u(i, o);
    module part(input [3:0] i, output [3:0] o); assign o = ~i; endmodule
    module m(input clk, input [3:0] a, output reg [3:0] y, start);
    wire [3:0] w;
    `PART(a, w)
    `FLOP(posedge clk, y, w)
    initial case (2)
    `ifdef OTHER
      2: start = 1;
    `else
      2: start = 2;
    `endif
      default: start = 3;
    endcase
    endmodule)"}});
  EXPECT_EQ(design["start"], 2);
  EXPECT_EQ(design.set("a", 1)["y"], 0);
  EXPECT_EQ(design.clock()["y"], 14);
}

TEST(HdlFrontEnd, ReadsATableOfFewValuesAmongMany) {
  std::string items;
  for (std::uint64_t i = 1; i <= 200; ++i)
    items += fmt::format("64'd{}: y = {};\n", i * 0x9E37'79B9'7F4A'7C15, i % 16);
  Running design("wire [63:0] key = a * 64'h9E37_79B9_7F4A_7C15;\nalways @* case (key)\n" + items +
                 "default: y = 15; endcase");
  EXPECT_EQ(design.set("a", 6)["y"], 6);
  EXPECT_EQ(design.set("a", 0)["y"], 15);
}

TEST(HdlMends, ResetAtOnceOnlyByTheSignalThatTheBlockWaitsFor) {
  Running design(R"(reg [3:0] kept = 0;
    always @(posedge clk or posedge rst)
      if (rst | b[0]) y <= 7;
      else begin y <= a; kept <= a; end)");
  EXPECT_THAT(design.warnings(),
              ElementsAre(StartsWith("portability m.v:4: warning: this condition")));
  EXPECT_EQ(design.set("a", 2).clock()["y"], 2);
  EXPECT_EQ(design.set("a", 3).set("b", 1)["y"], 2);
  EXPECT_EQ(design.clock()["y"], 7);
  EXPECT_EQ(design.set("b", 0).clock()["y"], 3);
  EXPECT_EQ(design.set("a", 4).set("rst", 1)["y"], 7);
  EXPECT_EQ(design.clock()["kept"], 3);
}

TEST(HdlMends, TakeNamesThatOnlySystemVerilogOrConfigurationsReserve) {
  Running design(R"(wire bit = a[0]; wire [3:0] cell, byte;
    reg logic, final;
    assign cell = b; assign byte = cell + bit;
    always @* begin logic = bit; final = !logic; y = byte + final; end)");
  EXPECT_THAT(design.warnings(), IsEmpty());
  EXPECT_EQ(design.set("a", 1).set("b", 5)["y"], 6);
  EXPECT_EQ(design["cell"], 5);
}

TEST(HdlMends, LeaveABlockWhoseEndIsNotFound) {
  Translation source{.verilog = "always begin q = 1; q <= 2;\n"};
  verilog::SlangOptions options;
  const verilog::Diagnostic error{.message = "'q' is not supported after previous",
                                  .spelling = {1, 21}};
  EXPECT_FALSE(mend(source, options, {&error, 1}));
}

TEST(HdlMends, KeepTheLinesOfAProblemBehindThem) {
  EXPECT_THAT(problem_lines(problems_of({{"m.v", module_around(R"(reg [3:0] q;
    always @(posedge clk or posedge rst) begin
      q <= a;
      if (rst) q <= 0;
    end
    always @* if (a[0]) y = q;)")}})),
              ElementsAre(StartsWith("latch m.v:7: error: `y` is a latch")));
}

TEST(HdlFrontEnd, ShowsEachWordOfAnArrayAndNoVariableOfAFunction) {
  Running design(Sources{{"m.sv", module_around(R"(localparam N = 2;
    logic [3:0] down [3:2], grid [N][1:2];
    function [3:0] twice(input [3:0] n); twice = n + n; endfunction
    always_comb begin
      down = '{a, b};
      grid = '{'{1, 2}, '{3, twice(a)}};
      y = down[2] ^ grid[a[0]][1];
    end)")}});
  design.set("a", 5).set("b", 6);
  EXPECT_EQ(design["down[3]"], 5);
  EXPECT_EQ(design["down[2]"], 6);
  EXPECT_EQ(design["grid[0][2]"], 2);
  EXPECT_EQ(design["grid[1][2]"], 10);
  EXPECT_FALSE(design.has("twice.n"));
}

TEST(HdlFrontEnd, GivesZeroWhereAPromisedCaseOrAFunctionHasNoValue) {
  Running design(R"(reg [3:0] z;
    function [3:0] pick(input [3:0] n); reg [3:0] r; begin case (n) 1: r = 5; endcase pick = r; end
    endfunction
    always @* z = pick(b);
    always @* case (a) // synopsys full_case
      1: y = 3;
      2: y = z;
    endcase)");
  EXPECT_EQ(design.set("a", 1)["y"], 3);
  EXPECT_EQ(design.set("a", 0)["y"], 0);
  EXPECT_EQ(design.set("a", 2).set("b", 1)["y"], 5);
  EXPECT_EQ(design.set("b", 0)["y"], 0);
}

TEST(HdlFrontEnd, FindsTypesAndInterfacesInFilesOfTheirOwn) {
  Running design(Sources{
      {"m.sv", module_around("link wires(); inverter u(wires); assign wires.in = a;\n"
                             "digit_t d; assign d = wires.out; assign y = d;")},
      {"inverter.sv", "module inverter(link.part p); assign p.out = ~p.in; endmodule\n"},
      {"link.sv",
       "interface link; digit_t in, out; modport part(input in, output out); endinterface\n"},
      {"types.sv", "typedef logic [3:0] digit_t;\n"}});
  EXPECT_EQ(design.set("a", 3)["y"], 12);
}

TEST(HdlFrontEnd, LoadsAMemoryFileAsFarAsItIsAskedTo) {
  Running design(Sources{{"m.v", module_around(R"(reg [3:0] rom [0:3], grid [0:1][2:1];
        initial begin rom[2] = 9; $readmemh("t.hex", rom, 0, 1); $readmemh("t.hex", grid); end
        always @* y = b[0] ? grid[a[1]][a[0] + 1] : rom[a];)")},
                         {"t.hex", "1//one\n2 // two /* and\n3\n4\n5\n"}});
  EXPECT_EQ(design.set("a", 0)["y"], 1);
  EXPECT_EQ(design.set("a", 2)["y"], 9);
  EXPECT_EQ(design.set("b", 1)["y"], 3);
  EXPECT_EQ(design.set("a", 3)["y"], 4);
}

}  // namespace
}  // namespace gamechip::hdl::test
