// Selects from ranges of every shape, against what the standard says of them.

#include "lab/designs.hpp"

namespace gamechip::lab::test {
namespace {

/// A statement that writes `theirs` to some bits of `v`, which was all 0.
struct SelectedWrite {
  const char* type;
  int left;
  int right;
  const char* statement;
  int width;
  int (*lowest_index)(int i);

  std::uint64_t expected(int i, std::uint64_t value) const {
    std::uint64_t bits = 0;
    for (int bit = 0; bit < width; ++bit) {
      const int index = lowest_index(i) + (left < right ? width - 1 - bit : bit);
      if (index < std::min(left, right) || index > std::max(left, right)) continue;
      bits |= (value >> bit & 1) << std::abs(index - right);
    }
    return bits;
  }
};

TEST(LabSelects, AWriteWithAVariableIndexReachesTheRightBits) {
  const auto same = [](int i) { return i; };
  const auto two_less = [](int i) { return i - 2; };
  const auto inverted = [](int i) { return 15 - i; };
  const std::vector<SelectedWrite> writes{
      {"reg [9:1]", 9, 1, "v[i] = theirs;", 1, same},
      {"reg [9:1]", 9, 1, "v[i +: 3] = theirs;", 3, same},
      {"reg [9:1]", 9, 1, "v[i -: 3] = theirs;", 3, two_less},
      {"reg [9:1]", 9, 1, "v[i +: 3] |= theirs;", 3, same},
      {"reg [9:1]", 9, 1, "v[~i] = theirs;", 1, inverted},
      {"reg [9:1]", 9, 1, "v[v[4:1] + i +: 3] = theirs;", 3, same},
      {"reg [9:1]", 9, 1, "casez (i) 4'b1???: v[i] = theirs; default v[i] = theirs; endcase", 1,
       same},
      {"reg [9:1]", 9, 1, "for (int k = 0; k < 3; k++) v[i + k] = theirs[k + 1];", 3, same},
      {"reg [9:1]", 9, 1, "if (!tick) v[9:1] = put(i, theirs); else v[1] = 1;", 3, same},
      {"reg [9:1]", 9, 1, "v[beyond(0)] = theirs;", 1, same},
      {"reg [8:0]", 8, 0, "v[i -: 3] = theirs;", 3, two_less},
      {"reg [8:0]", 8, 0, "v[~i] = theirs;", 1, inverted},
      {"reg [0:8]", 0, 8, "v[i +: 3] = theirs;", 3, same},
      {"reg [2:10]", 2, 10, "v[i -: 3] = theirs;", 3, two_less},
      {"reg [14:12]", 14, 12, "v[i +: 2] = theirs;", 2, same},
      {"reg [4:-3]", 4, -3, "v[$signed(i) +: 2] = theirs;", 2,
       [](int i) { return i < 8 ? i : i - 16; }},
      {"reg [HIGH:LOW]", 10, 2, "v[i] = theirs;", 1, same},
      {"reg [`RANGE]", 9, 1, "v[i] = theirs;", 1, same},
      {"board", 9, 1, "v[i] = theirs;", 1, same},
      {"row", 2, 10, "v[i +: 3] = theirs;", 3, same}};

  std::string body = R"(`define RANGE 9:1
    localparam LOW = 2, HIGH = 10;
    typedef logic [9:1] board;
    typedef logic [LOW:HIGH] row;
    function [9:1] put(input [3:0] at, input [2:0] v); put = 0; put[at +: 3] = v; endfunction
    localparam FIXED = put(2, 5);
    wire [8:0] fixed = FIXED;
    wire [3:0] i = mine;
    function [3:0] beyond(input [3:0] step); beyond = i + step; endfunction
    always @* choice = 1;)";
  for (std::size_t n = 0; n < writes.size(); ++n) {
    const SelectedWrite& write = writes[n];
    body += fmt::format("\nif (1) begin : w{} {} v; always @* begin v[{}:{}] = 0; {} end end", n,
                        write.type, write.left, write.right, write.statement);
  }
  const Design design = import({{"p.sv", player_around(body)}});
  EXPECT_THAT(design.warnings, testing::IsEmpty());

  const auto circuit = compile(design)();
  for (const auto& [name, net] : circuit->nets())
    EXPECT_EQ(name.find("gamechip"), std::string::npos);
  for (int input = 0; input < 16 * 8; ++input) {
    circuit->signal("mine").write(input / 8);
    circuit->signal("theirs").write(input % 8);
    circuit->settle();
    for (std::size_t n = 0; n < writes.size(); ++n) {
      ASSERT_EQ(circuit->signal(fmt::format("w{}.v", n)).read(),
                writes[n].expected(input / 8, input % 8))
          << writes[n].type << ' ' << writes[n].statement << " with i = " << input / 8;
    }
  }
  EXPECT_EQ(circuit->signal("fixed").read(), 0b1010);
}

TEST(LabSelects, WhatIsRightStaysRight) {
  EXPECT_EQ(problems_in({{"p.v", player_around(R"(
    `define LOW 2:1
    `define SET(i) v[i] = 1
    reg [9:1] v, rows [0:2], ram [0:3], kept = 0;
    reg logic;                                     // so this is plain Verilog
    integer k;
    always @* begin
      v[`LOW] = 0;
      for (k = 3; k <= 9; k = k + 1) v[k] = tick ? clear : v[k - 1] <= mine[k];
      v[theirs[4:1]] = 0;
      for (k = 0; k < 3; k = k + 1) begin rows[k] = v << k; logic = rows[k][mine[4:1]]; end
    end
    always @(posedge clk, posedge clear) if (clear) kept <= 0; else kept[mine[4:1] +: 2] <= v;
    always @(posedge clk) ram[mine[2:1]][9] <= logic;
    function [2:0] top(input [0:8] b); top = b[0:2]; endfunction
    function [3:0] place(input [3:0] n); place = 9 - n; endfunction
    reg [9:1] apart;
    always @* apart[place(0)] = tick;
    always @* apart[8:1] = 0;
    always @* choice = apart[9:6] ^ top(v) ^ kept ^ ram[theirs[2:1]];)")}}),
            "");
}

}  // namespace
}  // namespace gamechip::lab::test
