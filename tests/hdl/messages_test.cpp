// What the front end says of a design that it refuses, and of one that it doubts.

#include "hdl/small_design.hpp"

namespace gamechip::hdl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<std::string> lines_for(const std::string& text) {
  return problem_lines(problems_of({{"m.sv", text}}));
}

struct Complaint {
  const char* body;
  const char* line;  ///< How the only problem begins.
};

void expect_only(std::initializer_list<Complaint> complaints) {
  for (const auto& [body, line] : complaints) {
    const Problems problems = problems_of({{"m.sv", module_around(body)}});
    ASSERT_THAT(problem_lines(problems), ElementsAre(StartsWith(line))) << body;
    EXPECT_NE(problems.front().fix, "") << body;
  }
}

TEST(HdlMessages, GiveAllTheErrorsInOneRun) {
  const Problems problems = problems_of({{"m.sv", module_around(R"(wire [3:0] total = a + b
    always @* y = totl;
    part u(a);
    wire v = totl + other;)")}});
  EXPECT_THAT(problem_lines(problems),
              ElementsAre("syntax m.sv:2: error: syntax error: `;` seems to be missing after `b`",
                          "undeclared m.sv:3: error: `totl` is not declared",
                          "missing m.sv:4: error: there is no module `part`",
                          "undeclared m.sv:5: error: `other` is not declared"));
  EXPECT_THAT(problems.at(1).fix, HasSubstr("did you mean `total`?"));
}

TEST(HdlMessages, GiveModuleAndEndmoduleTheirOwnLines) {
  const std::string body = " m(input a, output y);\nassign y = a;\n";
  for (const std::string word : {"modul", "Module", "moduel"}) {
    EXPECT_THAT(lines_for(fmt::format("`timescale 1ns/1ps\n{}{}endmodule\n", word, body)),
                ElementsAre("syntax m.sv:2: error: syntax error: `module` is misspelt"));
  }
  EXPECT_THAT(lines_for("// a part\n" + body + "endmodule\n"),
              ElementsAre("syntax m.sv:2: error: syntax error: `module` is missing before `m`"));
  for (const std::string word : {"endmodul", "end module", "ENDMODULE", "endmodul;", "end"}) {
    EXPECT_THAT(lines_for(fmt::format("module{}{}\n", body, word)),
                ElementsAre("syntax m.sv:3: error: syntax error: `endmodule` is misspelt"));
  }
  EXPECT_THAT(lines_for("module" + body + "\n\n"),
              ElementsAre("syntax m.sv:2: error: syntax error: `endmodule` is missing after `;`"));
  EXPECT_THAT(lines_for("module part(output reg y);\nalways begin y = 1; end\nmodule m(output y);\n"
                        "part u(y);\nwire w = z;\nendmodule\n"),
              ElementsAre("syntax m.sv:2: error: syntax error: `endmodule` is missing after `end`",
                          "undeclared m.sv:5: error: `z` is not declared"));
}

TEST(HdlMessages, NameTheHabitsOfOtherLanguages) {
  expect_only({
      {"always @* if (a) y = 1;\nelseif (b) y = 2;",
       "syntax m.sv:3: error: syntax error: Verilog has no `elseif`"},
      {"always @* if (a) { y = 1; }",
       "syntax m.sv:2: error: syntax error: braces do not make a block"},
      {"wire input;", "syntax m.sv:2: error: syntax error: `input` is a keyword"},
      {"y = a;", "syntax m.sv:2: error: syntax error: an assignment stands outside any block"},
      {"always @* begin y = a; end\nend",
       "syntax m.sv:3: error: syntax error: this `end` has no `begin`"},
      {"always @(posedge clk) if (rst) { y <= 0; }",
       "syntax m.sv:2: error: syntax error: braces do not make a block"},
      {"always @* begin y = a;\nalways @(posedge clk) begin end\nassign z = 1;",
       "syntax m.sv:3: error: syntax error: the `begin` on line 2 has no `end`"},
      {"always @* if (y = 1) y = 2;", "syntax m.sv:2: error: syntax error: `=` assigns"},
      {"always @(posedgeclk) y <= a;", "undeclared m.sv:2: error: `posedgeclk` is not declared"},
      {"always @* y = `FOUR;", "undeclared m.sv:2: error: the macro `FOUR is not defined"},
      {"`define NEXT totl + 1\nalways @*\n\ty = `NEXT;",
       "undeclared m.sv:4: error: `totl` is not declared"},
      {"always @* y = a[0:3];", "width m.sv:2: error: this range runs the other way"},
      {"always @* y = a[b + 1:b];",
       "syntax m.sv:2: error: `b` is a signal, but a constant is needed"},
      {"always @* begin a = 1; y = a; end",
       "drivers m.sv:2: error: a block assigns `a`, which is an input"},
      {"always @(posedge clk or rst) y <= a;",
       "clock m.sv:2: error: this block's list mixes edges"},
      {"always @(posedge clk or posedge rst) y <= a;",
       "clock m.sv:2: error: this block waits for several"},
  });
}

TEST(HdlMessages, RefuseWhatCannotBeBuiltFaithfully) {
  expect_only({
      {"reg [3:0] i;\nalways @* for (i = 9; i >= 0; i = i - 1) y = i;",
       "limit m.sv:3: error: this loop cannot become hardware"},
      {"integer i; always @* begin y = 0;\nfor (i = 0; i < 4; i++) if (a[i]) begin y = i; i = 4; "
       "end end",
       "limit m.sv:3: error: this loop cannot become hardware"},
      {"function automatic int f(input [3:0] v); int i = 0;\nwhile (i < 2) begin if (v[i]) return "
       "i; i++; end return 3; endfunction assign y = f(a);",
       "limit m.sv:3: error: this loop cannot become hardware"},
      {"always @(posedge clk) begin #1 y <= 1;\n@(posedge clk) y <= 2; end",
       "unsupported m.sv:3: error: a circuit cannot wait"},
      {"always @(posedge clk) begin\nwait (a); y <= 2; end",
       "unsupported m.sv:3: error: a circuit cannot wait"},
      {"always @* begin y = 0;\nif (a && y++) y = 2; end",
       "unsupported m.sv:3: error: an expression changes a variable"},
      {"always @* begin y = 0;\nif (a && (y = 1)) y = 2; end",
       "unsupported m.sv:3: error: an expression changes a variable"},
      {"function f(input x); y = x; f = x; endfunction\nwire w = f(a) + y;",
       "unsupported m.sv:3: error: an expression changes a variable"},
      {"function f(input [3:0] p); casez (a) p: f = 1; default: f = 0; endcase endfunction\nassign "
       "y = f(4'b1??0);",
       "unsupported m.sv:3: error: a `?` is a wildcard only"},
      {"always @*\ny = a * 0.5;",
       "unsupported m.sv:3: error: Yosys cannot make a circuit of what starts with `a`"},
      {"reg [3:0] t;\ninitial begin t <= 1; y = t; end",
       "unsupported m.sv:3: error: an `initial` block assigns `t`"},
  });
  EXPECT_THAT(problem_lines(problems_of(
                  {{"m.v", module_around("reg r [0:1]; initial $readmemh(\"r.hex\", r);")},
                   {"r.hex", "0\n1, 0\n"}})),
              ElementsAre(StartsWith("syntax r.hex:2: error: a memory's file cannot hold")));
  EXPECT_THAT(lines_for(module_around("localparam ANY = 2'b??;\nalways @* casez (a) {ANY, b[1:0]}: "
                                      "y = 1; default: y = 0; endcase")),
              testing::Contains(StartsWith("unsupported m.sv:3: error: Yosys would lose")));
  EXPECT_THAT(lines_for("module part(input a,\ninput y); assign y = a; endmodule\n" +
                        module_around("wire w; part u(a[0], w); assign y = w;")),
              ElementsAre(StartsWith(
                  "drivers m.sv:2: error: `u.y` is an input, but the design drives it")));
}

TEST(HdlMessages, TellALatchFromALoop) {
  expect_only({
      {"reg [3:0] t;\nalways @* begin\nif (a) t = b;\ny = t + 1; end",
       "latch m.sv:3: error: `t` is a latch"},
      {"always @(a or b)\ncase (a) 0: y = b; 1: y = 2; endcase",
       "latch m.sv:2: error: `y` is a latch"},
      {"always_comb unique case (a)\n0: if (b) y = 1; 1: y = 2; endcase",
       "latch m.sv:2: error: `y` is a latch"},
      {"always_comb unique case (a) 0: y = 1; default: y = y; endcase",
       "latch m.sv:2: error: `y` is a latch"},
      {"always_latch y[a] = b;", "latch m.sv:2: error: `y` is a latch"},
      {"reg t = 0; assign y = t;\nalways #5 t = ~t;",
       "loop m.sv:3: error: a combinational loop runs through"},
  });
}

TEST(HdlMessages, WarnOfLostBits) {
  expect_only({
      {"always @* y = a[5:2];",
       "width m.sv:2: warning: this selects bits or words that do not exist"},
      {"always @* y = 2'd7;", "width m.sv:2: warning: this number does not fit"},
      {"assign w = a[0]; assign y = w;",
       "undeclared m.sv:2: warning: `w` is not declared, so it is a wire"},
  });
  EXPECT_THAT(
      lines_for("module part(input [1:0] a, output [3:0] y); assign y = a; endmodule\n" +
                module_around("part u(.a(b), .y(y));")),
      ElementsAre("width m.sv:3: warning: a port is wired to `b`, which has another width"));
  EXPECT_THAT(problem_lines(problems_of({{"m.v", module_around("assign y = a;")}})),
              ElementsAre("declaration m.v:2: warning: `y` is a `reg`, but `assign` drives it"));
}

TEST(HdlMessages, SayNothingOfWhatIsFine) {
  for (const char* body :
       {"localparam ODD = 4'b???1; always @* casez (a) ODD: y = 1; 4'b1??0: y = 2; default: y = 0; "
        "endcase",
        "function automatic low(input [3:0] n); return a <= n; endfunction assign y = low(b);",
        "reg [3:0] t; function [3:0] f(input [3:0] n); t = n + 1; f = t; endfunction assign y = "
        "f(a);",
        "reg [3:0] r [0:3]; always @(r[(a + 1) % 4] or a) y = r[(a + 1) % 4];",
        "always @(posedge clk or posedge rst) if (rst) clear: begin y <= 0; end else y <= a;",
        "`define LOG $display\nalways @* begin y = a; `LOG(\"%d\", a); end",
        "always @* begin y = a; $display(\"one \\\ntwo\"); end",
        "`define LOG(n) $display(\"%d\", \\\nn); y = n;\nalways @* begin `LOG(a) end",
        "always @* y = a ==? 4'b1??0 || a inside {4'b0??1, [2:3]};",
        "sequence s; a ##1 b; endsequence\nproperty p; @(posedge clk) s; endproperty\nassert "
        "property (p); assign y = a;",
        "(* ram_style = \"block\" *) reg [3:0] r [2]; always @* begin r[0] = a; r[1] = b; y = "
        "r[a[0]]; end",
        "always @(posedge clk) y <= #1 a;\n`ifdef SIMULATION\nalways @(posedge clk) if (a && y++) "
        "@(b);\n`endif",
        "logic [3:0] m [2]; always @* begin m[0] = a; m[1] = b; y = m[a[0]]; end"}) {
    EXPECT_THAT(lines_for(module_around(body)), testing::IsEmpty()) << body;
  }
}

}  // namespace
}  // namespace gamechip::hdl::test
