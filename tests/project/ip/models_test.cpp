#include <gmock/gmock.h>

#include "project/ip/bench.hpp"
#include "testing/errors.hpp"

namespace gamechip::test {
namespace {

using testing::HasSubstr;

/// The instance is on line 2.
hdl::Sources design_with(std::string_view instance, hdl::Sources files = {}) {
  files.insert(
      files.begin(),
      {"top.v", fmt::format("module top(input clk, a, output y);\n{}\nendmodule\n", instance)});
  return files;
}

auto elaborating(std::string_view instance, const hdl::Sources& files = {}) {
  return [sources = design_with(instance, files)] { elaborate_with_models(sources); };
}

TEST(VendorIp, NamesWhatHasNoModelWithItsLine) {
  EXPECT_THAT(elaborating("divider u(clk, y);", {xci("divider", "div_gen", "")}),
              refuses("top.v:2: error: `divider` is Xilinx's core `div_gen`, which has no model"));
  EXPECT_THAT(elaborating("RAMB36E1 u(.DOADO(y));"),
              refuses("top.v:2: error: there is no `RAMB36E1` in the project, and no model"));
  EXPECT_THAT(elaborating("MMCME2_ADV u(.CLKIN1(clk), .CLKOUT0(y), .PSEN(a));"),
              refuses("top.v:2: error: this instance uses `PSEN` in a way that has no model"));
  EXPECT_THAT(elaborating("rPLL #(.DYN_IDIV_SEL(\"true\")) u(.CLKIN(clk), .CLKOUT(y));"),
              refuses("top.v:2: error: this instance uses `DYN_IDIV_SEL`"));
  EXPECT_THAT(
      elaborating("rom u(clk, y);", {xci("rom", "blk_mem_gen", "Interface_Type=AXI4")}),
      refuses("rom.xci: error: the model of `blk_mem_gen` lacks the setting `interface_type`"));
}

TEST(VendorIp, NamesTheFilesThatACoreLacks) {
  const hdl::SourceFile wrapper{
      "rom.v",
      "// (c) Copyright 1995-2014 Xilinx, Inc.\nmodule rom(input c, output q);\n"
      "// synthesis translate_off\nBLK_MEM_GEN_V7_3 inst(c, q);\n"
      "// synthesis translate_on\nendmodule\n"};
  EXPECT_THAT(
      elaborating("rom u(clk, y);", {wrapper}),
      refuses("rom.v:4: error: `rom` is a core of Xilinx's, and rom.xci or rom.xco is not"));
  EXPECT_THAT(
      elaborating(
          "rom u(clk, y);",
          {wrapper,
           xco("rom", "dist_mem_gen",
               "memory_type=rom depth=16 data_width=1 coefficient_file=D:\\art\\ship.coe")}),
      refuses("this memory's contents, \"ship.coe\", are not among"));
}

TEST(VendorIp, RefusesAPortNameThatIsNoName) {
  EXPECT_THAT(elaborating("wiz u(clk, y);", {xco("wiz", "clk_wiz", "primary_port=a);endmodule")}),
              refuses("the setting `primary_port` cannot be"));
}

TEST(VendorIp, PrefersTheUsersOwnModuleAndReadsOnlyTheModelsInUse) {
  const project::ip::Design design = elaborate_with_models(
      design_with("wire b, c; INV u(b, a); ram r(b, c); BUFG g(y, c); probe p(clk, a);",
                  {{"own.v",
                    "module INV(output o, input i); assign o = i; endmodule\n"
                    "module ram(input i, output o); assign o = i; endmodule\n"},
                   {"ram.xci", "not read"},
                   xci("probe", "ila", "C_NUM_OF_PROBES=1 C_PROBE0_WIDTH=1")}));
  EXPECT_THAT(design.files, testing::UnorderedElementsAre("top.v", "own.v", "<built-in>/BUFG.sv",
                                                          "<built-in>/probe.sv"));
  EXPECT_EQ(design.netlist.port("y")->bits, design.netlist.port("a")->bits);
  for (const hdl::Netlist::Wire& wire : design.netlist.wires)
    EXPECT_FALSE(wire.name.starts_with("g."));
}

TEST(VendorIp, PlacesAWarningAtTheInstanceThatCausesIt) {
  const Bench bench(design_with("wire slow; FD first(slow, clk, !slow);\nFD second(y, slow, a);"));
  ASSERT_EQ(bench.warnings.size(), 1);
  EXPECT_THAT(bench.warnings[0].describe(),
              HasSubstr("top.v:3: warning: `slow` is used as a clock"));
}

}  // namespace
}  // namespace gamechip::test
