// Whole designs, against GHDL's simulator.
#include <gtest/gtest.h>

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

TEST(VhdlDesigns, TheComparisonCanFail) {
  EXPECT_EQ(difference({{"01U1111111"}, {"0101111111"}}, 0, 10), "");
  EXPECT_NE(difference({{"01"}, {"00"}}, 0, 2), "");
  EXPECT_NE(difference({{"UU"}, {"00"}}, 0, 2), "");
  EXPECT_NE(difference({{}, {"00"}}, 0, 2), "");
}

}  // namespace
}  // namespace gamechip::hdl::vhdl
