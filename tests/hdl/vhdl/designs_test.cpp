// Whole designs, against GHDL's simulator.
#include <gmock/gmock.h>

#include "hdl/vhdl/simulators.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::vhdl {
namespace {

Traces simulate_design(const std::string& name, std::size_t width) {
  return simulate_both(test::read_file(test::source_path("tests/hdl/vhdl/designs/" + name)), width);
}

TEST(VhdlDesigns, Choices) { EXPECT_EQ(difference(simulate_design("choices.vhd", 32), 0, 32), ""); }

TEST(VhdlDesigns, Registers) {
  EXPECT_EQ(difference(simulate_design("registers.vhd", 160), 0, 160), "");
}

TEST(VhdlDesigns, Arrays) { EXPECT_EQ(difference(simulate_design("arrays.vhd", 144), 0, 144), ""); }

TEST(VhdlDesigns, Hierarchy) {
  EXPECT_EQ(difference(simulate_design("hierarchy.vhd", 48), 0, 48), "");
}

TEST(VhdlDesigns, Parts) { EXPECT_EQ(difference(simulate_design("parts.vhd", 40), 0, 40), ""); }

TEST(VhdlDesigns, AFallingEdgeIsNotTakenForARisingOne) {
  const std::string design = R"(library ieee; use ieee.std_logic_1164.all;
entity dut is port (clk : in std_logic; a : in std_logic; y : out std_logic); end;
architecture rtl of dut is begin y <= a when falling_edge(clk); end;
)";
  EXPECT_THAT([&] { simulate_both(design, 1); },
              testing::ThrowsMessage<DesignError>(testing::HasSubstr("falling edge")));
}

TEST(VhdlDesigns, TheComparisonCanFail) {
  EXPECT_EQ(difference({{"01U1111111"}, {"0101111111"}}, 0, 10), "");
  EXPECT_NE(difference({{"01"}, {"00"}}, 0, 2), "");
  EXPECT_NE(difference({{"UU"}, {"00"}}, 0, 2), "");
  EXPECT_NE(difference({{}, {"00"}}, 0, 2), "");
}

}  // namespace
}  // namespace gamechip::hdl::vhdl
