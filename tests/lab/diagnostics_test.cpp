#include "lab/designs.hpp"

namespace gamechip::lab::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Mistake {
  const char* body;
  const char* complaint;
};

void expect_complaints(std::initializer_list<Mistake> mistakes) {
  for (const auto& [body, complaint] : mistakes) {
    const std::string problems = problems_in({{"p.sv", player_around(body)}});
    EXPECT_THAT(problems, StartsWith(complaint)) << body;
    EXPECT_THAT(problems, HasSubstr("\n  fix: ")) << body;
  }
}

TEST(LabDiagnostics, PointAtTheLikelySlip) {
  expect_complaints({
      {"wire a\nalways @* choice = 1;",
       "syntax p.sv:2: error: syntax error: `;` seems to be missing after `a`"},
      {"always @* begin\nchoice = 1;",
       "syntax p.sv:3: error: syntax error: the `begin` on line 2 has no `end`"},
      {"always @* choice = 4’d1;", "syntax p.sv:2: error: syntax error: this line has a character"},
      {"\nalways @* choice = mien;", "undeclared p.sv:3: error: `mien` is not declared\n"},
      {"not u(n, clk)\nassign choice = 1;",
       "syntax p.sv:2: error: syntax error: `;` seems to be missing after `)`"},
      {"always @* begin\nassign choice = 1; end",
       "syntax p.sv:3: error: syntax error: `assign` cannot stand in an `always` block"},
      {"always @(posedge clk) choice <= $random % 9;",
       "unsupported p.sv:2: error: `$random` exists only in a simulator"},
      {"logic [3:0] a = ~mine;\nalways @* choice = a;",
       "declaration p.sv:2: error: `mine` is read for an initial value"},
      {"\npart u(clk);", "missing p.sv:3: error: there is no module `part`"},
      {"always @* choice = rules::A;", "missing p.sv:2: error: there is no package `rules`"},
  });
}

TEST(LabDiagnostics, FindWhatWouldGoWrongOnABoard) {
  expect_complaints({
      {"always @* if (tick) choice = mine;", "latch p.sv:2: error: `choice` is a latch"},
      {"\nalways_comb\nif (tick) choice = mine;", "latch p.sv:3: error: `choice` is a latch"},
      {"wire [3:0] a = choice + 1;\nalways @* choice = a ^ mine;",
       "loop p.sv:2: error: a combinational loop runs through `a` and `choice`"},
      {"always @(posedge clk) choice <= 1;\nalways @(posedge clk) choice <= mine;",
       "drivers p.sv:3: error: `choice` has several drivers, here and on line 2"},
      {"wire w = 0;\nassign w = 1;\nalways @* choice = w;",
       "drivers p.sv:2: error: `w` has several drivers"},
      {"assign tick = ~clear;\nalways @* choice = tick;",
       "drivers p.sv:2: error: `tick` is an input"},
      {"always @(posedge tick) choice <= mine;",
       "clock p.sv:2: error: `choice` has a derived clock: it is clocked by `tick`"},
      {"always @(negedge clk) choice <= mine;",
       "clock p.sv:2: error: `choice` changes on the falling"},
      {"always @* choice = mine + clk;", "clock p.sv:2: error: `clk` is used as a value"},
      {"always @(posedge clk, posedge clear)\nif (clear) choice <= theirs; else choice <= mine;",
       "reset p.sv:2: error: `choice` is loaded asynchronously"},
      {"wire w; bufif1 (w, tick, clear);\nassign choice = w;",
       "unsupported p.sv:2: error: `w` can be z"},
      {"always @* choice = tick ? mine : 'z;", "portability p.sv:2: warning: `z` reads as 0"},
      {"always @* choice[1:0] = mine;",
       "undriven p.sv:1: error: nothing drives 2 bits of the output `choice`"},
  });
}

TEST(LabDiagnostics, LetBeWhatOnlyLooksLikeAFault) {
  EXPECT_EQ(problems_in({{"p.v", player_around(R"(
    integer i;                                     // two blocks share it, and one leaves it a latch
    reg [3:0] a, b;
    always @* begin a = 0; if (tick) for (i = 1; i < 5; i = i + 1) a = a + mine[i]; end
    always @(posedge clk) for (i = 0; i < 4; i = i + 1) b[i] <= theirs[i + 1];
    wire [4:0] carry = {carry[3:0] & a, 1'b1};     // a word that feeds itself
    reg [3:1] each;
    genvar g;
    for (g = 1; g <= 3; g = g + 1) always @* each[g] = mine[g];
    always @* choice = carry[4:1] ^ b ^ each;)")}}),
            "");
}

TEST(LabDiagnostics, CheckThePortsAgainstTheSocket) {
  const std::string problems = problems_in({{"p.v", R"(module p(input clock,
      input [2:0] rd,
      output reg [3:0] sel,
      output Add,
      output played, debug);
    always @(posedge clock) sel <= rd;
    assign {Add, played, debug} = 2;
  endmodule
)"}});
  EXPECT_THAT(problems,
              HasSubstr("p.v:1: error: `p` has no output `skip`\n  fix: add `output skip`"));
  EXPECT_THAT(
      problems,
      HasSubstr(
          "p.v:1: error: the socket has no input `clock`\n  fix: the socket's clock is `clk`"));
  EXPECT_THAT(problems, HasSubstr("p.v:2: error: the port `rd` has 3 bits, but the socket's has "
                                  "4\n  fix: declare it as `input [3:0] rd`"));
  EXPECT_THAT(problems, HasSubstr("p.v:4: error: the port `Add` must be `add`"));
  EXPECT_EQ(std::ranges::count(problems, '\n'), 8);
}

TEST(LabDiagnostics, FindALoopThroughTheScoringBlock) {
  const auto ppm = [](const std::string& logic) {
    return problems_in(
        {{"p.v", "module p(input [7:0] rwd, output [3:0] sel, output add, played, skip);\n" +
                     logic + "\nendmodule\n"}});
  };
  EXPECT_THAT(ppm("assign add = rwd > 3; assign {sel, played, skip} = 6;"),
              StartsWith("loop p.v:2: error: `sel` or `add` depends combinationally on `brwd`"));
  EXPECT_EQ(
      ppm("assign {sel, add, played, skip} = rwd > 3 ? 7'b0001010 : 7'b0001001;").substr(0, 4),
      "loop");
  EXPECT_EQ(ppm("assign {sel, add} = 2; assign played = rwd > 3; assign skip = !played;"), "");
}

TEST(LabDiagnostics, GiveTheLinesOfIncludedFilesAndSubmodules) {
  EXPECT_THAT(
      problems_in(
          {{"top.v", "`include \"Inner.vh\"\n" +
                         player_around("wire [3:0] w; outer u(mine, w); always @* choice = w;")},
           {"outer.v", "module outer(input [8:0] a, output [3:0] y); inner v(a, y); endmodule\n"},
           {"inner.vh",
            "module inner(input [8:0] a, output reg [3:0] y);\n\nalways @* if (a[8]) y = "
            "a;\nendmodule\n"}}),
      StartsWith("latch inner.vh:3: error: `u.v.y` is a latch"));
}

}  // namespace
}  // namespace gamechip::lab::test
