#include <gmock/gmock.h>

#include <bit>

#include "project/ip/bench.hpp"
#include "project/ip/catalog.hpp"
#include "support/random.hpp"
#include "support/text/text.hpp"

namespace gamechip::test {
namespace {

using testing::ElementsAre;

struct Gate {
  std::string name;
  std::string kind;
  int inputs = 0;
  int inverted = 0;

  bool output(unsigned in) const {
    const int ones = std::popcount((in ^ ((1U << inverted) - 1)) & ((1U << inputs) - 1));
    const bool plain = kind.ends_with("AND") ? ones == inputs
                       : kind[0] == 'X'      ? ones % 2 == 1
                                             : ones > 0;
    return plain != (kind[0] == 'N' || kind == "XNOR");
  }
};

TEST(VendorCells, EveryGateHasTheTruthTableThatItsNameSays) {
  std::vector<Gate> gates;
  std::string verilog = "module top(input [4:0] in);\n";
  for (const char* kind : {"AND", "NAND", "OR", "NOR", "XOR", "XNOR"}) {
    std::string pins = "in[0]";
    for (int inputs = 2; inputs <= 5; ++inputs) {
      pins += fmt::format(", in[{}]", inputs - 1);
      for (int inverted = 0; inverted <= (kind[0] == 'X' ? 0 : inputs); ++inverted) {
        gates.push_back(
            {fmt::format("{}{}{}", kind, inputs, inverted > 0 ? fmt::format("B{}", inverted) : ""),
             kind, inputs, inverted});
        verilog += fmt::format("wire o{0}; {0} u{0}(o{0}, {1});\n", gates.back().name, pins);
      }
    }
  }
  Bench bench(verilog + "endmodule");
  for (unsigned in = 0; in < 32; ++in) {
    bench.set({{"in", in}});
    for (const Gate& gate : gates)
      ASSERT_EQ(bench['o' + gate.name] != 0, gate.output(in)) << gate.name << " of " << in;
  }
}

TEST(VendorCells, TablesMultiplexersAndCarriesCompute) {
  Bench bench(R"(module top(input [3:0] a, b, input c, output [3:0] sum, carry, output [9:0] y,
                            output [1:0] fixed);
    CARRY4 adder(.O(sum), .CO(carry), .CYINIT(c), .DI(a), .S(a ^ b));
    LUT4 #(.INIT(16'h2812)) lut(y[0], a[0], a[1], a[2], a[3]);
    ROM16X1 #(.INIT(16'h2812)) rom(y[1], a[0], a[1], a[2], a[3]);
    SB_LUT4 #(.LUT_INIT(16'h2812)) ice(y[2], a[0], a[1], a[2], a[3]);
    MUXF7 mux(y[3], a[0], b[0], c);
    MUXCY_L chain(.LO(y[4]), .DI(a[0]), .CI(b[0]), .S(c));
    XORCY_D last(.O(y[5]), .LI(a[0]), .CI(c));
    SB_CARRY ice_carry(y[6], a[0], b[0], c);
    MULT_AND product(y[7], a[0], b[0]);
    INV inverse(y[8], c);
    wire [6:0] w;
    IBUF b0(w[0], c); IBUFG b1(w[1], w[0]); BUF b2(w[2], w[1]); BUFG b3(w[3], w[2]);
    BUFGP b4(w[4], w[3]); BUFH b5(w[5], w[4]); SB_GB b6(w[5], w[6]); OBUF b7(y[9], w[6]);
    GND low(fixed[0]); VCC high(fixed[1]); FMAP hint(.I1(c), .O(y[8]));
  endmodule)");
  for (std::uint64_t in = 0; in < 512; ++in) {
    const std::uint64_t a = in & 15;
    const std::uint64_t b = in >> 4 & 15;
    const std::uint64_t c = in >> 8;
    bench.set({{"a", a}, {"b", b}, {"c", c}});
    ASSERT_EQ(bench["sum"] + (bench["carry"] >> 3 << 4), a + b + c);
    const std::uint64_t chosen = (c != 0 ? b : a) & 1;
    ASSERT_EQ(bench["y"], (0x2812 >> a & 1) * 7 | chosen * 3 << 3 | ((a ^ c) & 1) << 5 |
                              ((a & 1) + (b & 1) + c) / 2 << 6 | (a & b & 1) << 7 | 0x100U << c);
  }
  EXPECT_EQ(bench["fixed"], 2);
}

TEST(VendorCells, SmallMemoriesAndShiftRegistersStore) {
  Bench bench(
      R"(module top(input clk, we, d, input [3:0] a, b, output s, spo, dpo, tap, last, long_tap);
    RAM16X1S #(.INIT(16'h0004)) one(s, a[0], a[1], a[2], a[3], d, clk, we);
    RAM16X1D two(dpo, spo, a[0], a[1], a[2], a[3], d, b[0], b[1], b[2], b[3], clk, we);
    SRL16E enabled(.Q(tap), .A0(b[0]), .A1(b[1]), .A2(b[2]), .A3(b[3]), .CE(we), .CLK(clk), .D(d));
    SRL16 #(.INIT(16'h4000)) free(last, 1'b1, 1'b1, 1'b1, 1'b1, clk, d);
    SRLC32E longer(.Q(long_tap), .A({1'b0, b}), .CE(we), .CLK(clk), .D(d));
  endmodule)");
  EXPECT_THAT(bench.set({{"a", 2}})("s spo last"), ElementsAre(1, 0, 0));
  EXPECT_THAT(bench.clock({{"a", 5}, {"d", 1}, {"we", 1}})("s spo dpo tap long_tap last"),
              ElementsAre(1, 1, 0, 1, 1, 1));
  EXPECT_THAT(bench.clock({{"a", 2}, {"d", 0}, {"b", 5}})("s dpo tap"), ElementsAre(0, 1, 0));
  EXPECT_THAT(bench.clock({{"we", 0}, {"b", 1}}, 3)("tap long_tap"), ElementsAre(1, 1));
}

TEST(VendorCells, IoCellsDriveReleaseAndPull) {
  Bench bench(R"(module top(input d, off, inout xilinx, ice, unwired_a, input unwired_b, unwired_c,
                            output [4:0] seen, output p, n, output logic registered, input clk);
    IOBUF a(.IO(xilinx), .I(d), .T(off), .O(seen[0]));
    SB_IO #(.PIN_TYPE(6'b1010_01)) b(.PACKAGE_PIN(ice), .D_OUT_0(d), .OUTPUT_ENABLE(!off), .D_IN_0(seen[1]));
    OBUFT c(unwired_a, d, off); PULLUP resistor(unwired_a); assign seen[2] = unwired_a;
    SB_IO #(.PIN_TYPE(6'b0000_01), .PULLUP(1)) e(.PACKAGE_PIN(unwired_b), .D_IN_0(seen[3]));
    SB_IO #(.PIN_TYPE(6'b0000_01)) f(.PACKAGE_PIN(unwired_c), .D_IN_0(seen[4]));
    SB_IO #(.PIN_TYPE(6'b0101_00)) g(.PACKAGE_PIN(registered), .OUTPUT_CLK(clk), .D_OUT_0(d));
    OBUFDS h(p, n, d);
  endmodule)");
  EXPECT_THAT(bench.set({{"xilinx", 1}, {"ice", 1}})("seen p n"), ElementsAre(0b01000, 0, 1));
  EXPECT_EQ(bench.set({{"off", 1}})["seen"], 0b01111);
  EXPECT_EQ(bench.set({{"xilinx", 0}, {"ice", 0}, {"d", 1}})["seen"], 0b01100);
  EXPECT_THAT(bench.set({{"off", 0}})("seen p n registered"), ElementsAre(0b01111, 1, 0, 0));
  EXPECT_EQ(bench.clock()["registered"], 1);
}

TEST(VendorCells, DoubleRateOutputsAndClockGatesFollowBothEdges) {
  Bench bench(
      R"(module top(input c, other, first, second, on, output [3:0] q, output gated, chosen);
    ODDR a(.Q(q[0]), .C(c), .D1(first), .D2(second));
    ODDR #(.DDR_CLK_EDGE("SAME_EDGE")) b(.Q(q[1]), .C(c), .D1(first), .D2(second));
    ODDR2 d(.Q(q[2]), .C0(c), .C1(!c), .D0(first), .D1(second));
    SB_IO #(.PIN_TYPE(6'b0100_00)) e(.PACKAGE_PIN(q[3]), .OUTPUT_CLK(c), .D_OUT_0(first), .D_OUT_1(second));
    BUFHCE gate(gated, on, c);
    BUFGMUX choice(chosen, c, other, on);
  endmodule)");
  EXPECT_THAT(bench.clock({{"first", 1}}).clock({{"c", 1}})("q gated chosen"),
              ElementsAre(15, 0, 1));
  // Neither a pulse that has begun is cut, nor is one begun late.
  EXPECT_THAT(bench.clock({{"second", 1}, {"on", 1}})("gated chosen"), ElementsAre(0, 1));
  EXPECT_EQ(bench.clock({{"c", 0}})["q"], 0b1101);
  EXPECT_THAT(bench.clock({{"first", 0}}).clock({{"c", 1}})("q gated chosen"),
              ElementsAre(0, 1, 0));
  EXPECT_EQ(bench.clock({{"other", 1}})["chosen"], 0);
  EXPECT_EQ(bench.clock({{"other", 0}}).clock({{"other", 1}})["chosen"], 1);
}

TEST(VendorCells, LpmArithmeticMatchesIntegers) {
  Bench bench(R"(module top(input clk, input [3:0] a, b, output [3:0] sum, difference, quotient,
        remain, picked, decoded, constant, output [7:0] product, output carry, overflow, less);
    lpm_add_sub #(.lpm_width(4), .lpm_direction("ADD")) add(.dataa(a), .datab(b), .result(sum), .cout(carry));
    LPM_ADD_SUB #(.LPM_WIDTH(4), .LPM_DIRECTION("SUB")) sub(.dataa(a), .datab(b), .result(difference), .overflow(overflow));
    lpm_compare #(.lpm_width(4), .lpm_representation("SIGNED")) compare(.dataa(a), .datab(b), .alb(less));
    lpm_mult #(.lpm_widtha(4), .lpm_widthb(4), .lpm_widthp(8), .lpm_pipeline(1), .lpm_representation("SIGNED"))
        multiply(.clock(clk), .dataa(a), .datab(b), .result(product));
    lpm_divide #(.lpm_widthn(4), .lpm_widthd(4), .lpm_nrepresentation("SIGNED"))
        divide(.numer(a), .denom(b), .quotient(quotient), .remain(remain));
    lpm_mux #(.lpm_width(4)) mux(.data({b, a}), .sel(a[0]), .result(picked));
    lpm_decode #(.lpm_width(2), .lpm_decodes(4)) decode(.data(a[1:0]), .eq(decoded));
    lpm_constant #(.lpm_width(4), .lpm_cvalue(9)) nine(constant);
  endmodule)");
  const auto as_signed = [](int nibble) { return nibble >= 8 ? nibble - 16 : nibble; };
  std::uint64_t last_product = 0;
  for (int a = 0; a < 16; ++a) {
    for (int b = 1; b < 16; ++b) {
      const int x = as_signed(a);
      const int y = as_signed(b);
      const int remainder = (x % b + b) % b;
      ASSERT_THAT(
          bench.set({{"a", a}, {"b", b}})("sum carry difference overflow less quotient remain "
                                          "picked decoded constant product"),
          ElementsAre((a + b) & 15, a + b > 15, (a - b) & 15, x - y < -8 || x - y > 7, x < y,
                      (x - remainder) / b & 15, remainder, a % 2 == 1 ? b : a, 1 << a % 4, 9,
                      last_product))
          << a << ", " << b;
      last_product = bench.clock()["product"];
      ASSERT_EQ(last_product, x * y & 255);
    }
  }
}

TEST(VendorCells, LpmRegistersCountShiftAndClear) {
  Bench bench(R"(module top(input clk, up, clear, set, load, input [3:0] data,
                            output [3:0] count, stored, shifted, output wraps);
    lpm_counter #(.lpm_width(4), .lpm_modulus(10), .lpm_svalue("7")) counter(
        .clock(clk), .updown(up), .aclr(clear), .sset(set), .q(count), .cout(wraps));
    lpm_ff #(.lpm_width(4)) register(.clock(clk), .enable(load), .aclr(clear), .data(data), .q(stored));
    lpm_shiftreg #(.lpm_width(4), .lpm_direction("RIGHT")) shifter(
        .clock(clk), .load(load), .data(data), .shiftin(1'b0), .q(shifted));
  endmodule)");
  EXPECT_THAT(bench.clock({{"load", 1}, {"data", 12}})("count stored shifted"),
              ElementsAre(9, 12, 12));
  EXPECT_EQ(bench.set({{"up", 1}})["wraps"], 1);
  EXPECT_THAT(bench.clock({{"load", 0}, {"data", 1}}, 2)("count stored shifted"),
              ElementsAre(1, 12, 3));
  EXPECT_EQ(bench.clock({{"set", 1}})["count"], 7);
  EXPECT_THAT(bench.set({{"clear", 1}})("count stored"), ElementsAre(0, 0));
}

}  // namespace
}  // namespace gamechip::test
