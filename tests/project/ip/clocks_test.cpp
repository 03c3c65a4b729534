#include <gmock/gmock.h>

#include "project/ip/bench.hpp"

namespace gamechip::test {
namespace {

using namespace std::chrono_literals;

/// Each instance drives the wire `c` and perhaps `locked`, and has `clk` and `reset`.
struct Clock {
  std::string instance;
  double mhz = 0;
};

/// Gives clock N a counter `countN` and a wire `lockedN`.
Bench counting(const std::vector<Clock>& clocks, hdl::Sources files = {}) {
  std::string verilog = "module top(input clk, reset);\n";
  std::string modules;
  for (std::size_t i = 0; i < clocks.size(); ++i) {
    verilog += fmt::format(
        "wire c{0}, locked{0}; reg [31:0] count{0} = 0; maker{0} u{0}(clk, reset, c{0}, locked{0});"
        "always @(posedge c{0}) count{0} <= count{0} + 1;\n",
        i);
    modules += fmt::format("module maker{}(input clk, reset, output c, locked);\n{};\nendmodule\n",
                           i, clocks[i].instance);
  }
  return Bench(verilog + "endmodule\n" + modules, std::move(files));
}

void expect_frequencies_and_locks(const std::vector<Clock>& clocks, hdl::Sources files = {}) {
  Bench bench = counting(clocks, std::move(files));
  const auto each = [&](auto check) {
    for (std::size_t i = 0; i < clocks.size(); ++i) {
      SCOPED_TRACE(clocks[i].instance);
      check(clocks[i], static_cast<double>(bench[fmt::format("count{}", i)]),
            bench[fmt::format("locked{}", i)]);
    }
  };
  bench.clock({}, 10);
  each([](const Clock&, double, std::uint64_t locked) { EXPECT_EQ(locked, 0); });
  bench.board().run_until(1ms);
  bench.set({{"reset", 1}}).board().run_for(1ms);
  each([](const Clock& clock, double count, std::uint64_t locked) {
    EXPECT_NEAR(count, clock.mhz * 1000, 3);
    EXPECT_EQ(locked, 0);
  });
  bench.clock({{"reset", 0}}, 100);
  each([](const Clock&, double, std::uint64_t locked) { EXPECT_EQ(locked, 1); });
  EXPECT_THAT(bench.warnings, testing::IsEmpty());
}

TEST(VendorClocks, XilinxClockManagersGiveTheirFrequencies) {
  const std::string pins = ".RST(reset), .LOCKED(locked), .CLKFBIN(1'b0))";
  const std::string dcm = ".CLKIN(clk), .RST(reset), .LOCKED(locked))";
  expect_frequencies_and_locks({
      {"MMCME2_ADV #(.CLKFBOUT_MULT_F(49.375), .DIVCLK_DIVIDE(7), .CLKOUT0_DIVIDE_F(6.625)) "
       "u(.CLKIN1(clk), .CLKOUT0(c), " +
           pins,
       100 * 49.375 / 7 / 6.625},
      {"MMCME2_BASE #(.CLKFBOUT_MULT_F(12.0), .CLKOUT4_DIVIDE(100), .CLKOUT6_DIVIDE(4), "
       ".CLKOUT4_CASCADE(\"TRUE\")) u(.CLKIN1(clk), .CLKOUT4(c), " +
           pins,
       3},
      {"PLLE2_BASE #(.CLKFBOUT_MULT(13), .CLKOUT2_DIVIDE(20)) u(.CLKIN1(clk), .CLKOUT2(c), " + pins,
       65},
      {"PLLE2_ADV #(.CLKFBOUT_MULT(8), .CLKOUT5_DIVIDE(20)) u(.CLKIN1(clk), .CLKOUT5(c), " + pins,
       40},
      {"PLL_BASE #(.CLKFBOUT_MULT(4), .CLKOUT1_DIVIDE(128)) u(.CLKIN(clk), .CLKOUT1(c), " + pins,
       3.125},
      {"DCM_SP #(.CLKFX_MULTIPLY(2), .CLKFX_DIVIDE(5)) u(.CLKFX(c), " + dcm, 40},
      {"DCM #(.CLKDV_DIVIDE(2.5), .CLKIN_DIVIDE_BY_2(\"TRUE\")) u(.CLKDV(c), " + dcm, 20},
      {"DCM_CLKGEN #(.CLKFX_MULTIPLY(27), .CLKFX_DIVIDE(25)) u(.CLKFXDV(c), " + dcm, 54},
  });
}

TEST(VendorClocks, OtherVendorsPllsGiveTheirFrequencies) {
  const std::string ice40 = ".RESETB(!reset), .LOCK(locked))";
  expect_frequencies_and_locks({
      {"wire [5:0] bus; assign c = bus[1];\n"
       "altpll u(.inclk({1'b0, clk}), .areset(reset), .clk(bus), .locked(locked));\n"
       "defparam u.CLK1_MULTIPLY_BY = 1007, u.clk1_divide_by = 4000",
       25.175},
      {"altera_pll #(.reference_clock_frequency(\"100.0 MHz\"), .output_clock_frequency0("
       "\"65.000000 MHz\")) u(.refclk(clk), .rst(reset), .outclk(c), .locked(locked))",
       65},
      {"SB_PLL40_CORE #(.DIVR(9), .DIVF(66), .DIVQ(5)) u(.REFERENCECLK(clk), .PLLOUTCORE(c), " +
           ice40,
       100.0 * 67 / 10 / 32},
      {"SB_PLL40_PAD #(.DIVF(7), .DIVQ(4), .PLLOUT_SELECT(\"GENCLK_HALF\")) "
       "u(.PACKAGEPIN(clk), .PLLOUTGLOBAL(c), " +
           ice40,
       25},
      {"SB_PLL40_2_PAD #(.DIVF(5), .DIVQ(3)) u(.PACKAGEPIN(clk), .PLLOUTGLOBALB(c), " + ice40, 75},
      {"SB_PLL40_2F_CORE #(.DIVF(5), .DIVQ(3), .PLLOUT_SELECT_PORTA(\"GENCLK_HALF\")) "
       "u(.REFERENCECLK(clk), .PLLOUTCOREA(c), " +
           ice40,
       37.5},
      {"SB_PLL40_2F_PAD #(.DIVR(3), .DIVQ(3), .FEEDBACK_PATH(\"DELAY\")) "
       "u(.PACKAGEPIN(clk), .PLLOUTCOREB(c), " +
           ice40,
       25},
      {"rPLL #(.IDIV_SEL(4), .FBDIV_SEL(5), .DYN_SDIV_SEL(4)) "
       "u(.CLKIN(clk), .RESET(reset), .CLKOUTD(c), .LOCK(locked))",
       30},
  });
}

TEST(VendorClocks, AWizardsFileGivesItsPortsAndDividers) {
  const std::string vivado =
      "PRIMARY_PORT=ref_in CLK_OUT1_PORT=fast CLK_OUT2_PORT=slow CLKOUT2_USED=true USE_RESET=true "
      "RESET_PORT=resetn RESET_TYPE=ACTIVE_LOW USE_LOCKED=true LOCKED_PORT=ready "
      "MMCM_CLKFBOUT_MULT_F=30.375 MMCM_DIVCLK_DIVIDE=5 MMCM_CLKOUT0_DIVIDE_F=5.625 "
      "MMCM_CLKOUT1_DIVIDE=122 MMCM_CLKOUT0_PHASE=0 MMCM_CLKOUT1_PHASE=0 "
      "MMCM_CLKOUT0_DUTY_CYCLE=0.5 MMCM_CLKOUT1_DUTY_CYCLE=0.5";
  const hdl::SourceFile stub{"wiz.v",
                             "// Copyright Xilinx, Inc.\nmodule wiz(input a); endmodule\n"};
  const hdl::SourceFile wrapper{
      "kept.v",
      "// Copyright Xilinx, Inc.\nmodule kept(input i, r, output o, l);\n"
      "DCM_SP dcm(.CLKIN(i), .RST(r), .CLKDV(o), .LOCKED(l));\nendmodule\n"};
  expect_frequencies_and_locks(
      {{"wiz u(.ref_in(clk), .resetn(!reset), .fast(c), .ready(locked))", 108},
       {"wiz u(, c, !reset, locked, clk)", 100 * 30.375 / 5 / 122},
       {"kept u(clk, reset, c, locked)", 50}},
      {xci("wiz", "clk_wiz", vivado), stub, xco("kept", "clk_wiz", ""), wrapper});
}

TEST(VendorClocks, PhasesAndDutiesShapeTheOutputsAndAnIseWizardWarns) {
  Bench bench(R"(module top(input clk, output late, narrow, shifted);
    wire [5:0] bus;
    ise u(clk, late, narrow);
    altpll #(.inclk0_input_frequency(10000), .clk0_divide_by(10), .clk0_phase_shift("-25000"))
        pll(.inclk({1'b0, clk}), .clk(bus));
    assign shifted = bus[0];
  endmodule)",
              {xco("ise", "clk_wiz",
                   "primary_port=CLK_IN prim_in_freq=100 clk_out1_port=A clk_out2_port=B "
                   "clkout2_used=true clkout1_requested_out_freq=10 clkout2_requested_out_freq=10 "
                   "clkout1_requested_phase=90 clkout2_requested_phase=0 "
                   "clkout1_requested_duty_cycle=50 clkout2_requested_duty_cycle=20")});
  std::array<std::string, 3> waves;
  bench.board().run_until(211ns);  // The outputs' periods start at 10 ns.
  for (int i = 0; i < 20; ++i, bench.board().run_for(5ns)) {
    for (std::size_t n = 0; n < waves.size(); ++n)
      waves[n] += bench("late narrow shifted")[n] != 0 ? '#' : '_';
  }
  EXPECT_THAT(waves, testing::ElementsAre("_____##########_____", "####________________",
                                          "#####__________#####"));
  ASSERT_EQ(bench.warnings.size(), 1);
  EXPECT_THAT(bench.warnings[0].message, testing::HasSubstr("frequencies that were asked for"));
}

}  // namespace
}  // namespace gamechip::test
