// Whole designs, against GHDL's simulator.
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "hdl/elaboration.hpp"
#include "hdl/vhdl/simulators.hpp"
#include "support/process/process.hpp"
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

TEST(VhdlDesigns, IndirectParts) {
  EXPECT_EQ(difference(simulate_design("indirect_parts.vhd", 48), 0, 48), "");
}

TEST(VhdlDesigns, Tables) { EXPECT_EQ(difference(simulate_design("tables.vhd", 64), 0, 64), ""); }

TEST(VhdlDesigns, LargeTablesBecomeRoms) {
  std::string design = test::read_file(test::source_path("tests/hdl/vhdl/designs/roms.vhd"));
  std::string choices;
  for (int i = 0; i < 100; ++i)
    choices += fmt::format("x\"{:x}\" when {}, ", i * i % 13, i * 37 % 128);
  design.insert(design.find("x\"F\" when others"), choices);
  EXPECT_EQ(difference(simulate_both(design, 32), 0, 32), "");

  const Sources sources{{"roms.vhd", design}};
  std::multiset<std::size_t> sizes;
  const Elaboration made = elaborate(sources, units_in(sources[0]).at(0), {.cache = {}});
  for (const auto& memory : made.netlist.memories) sizes.insert(memory.size);
  EXPECT_THAT(sizes, testing::UnorderedElementsAre(16384, 2048, 127, 128));
}

/// GHDL 2.0 must refuse it at the line, where the declarations are on line 4 and the statements on
/// line 6. GHDL 5.0 must build it. The simulator gets `spare` for the name `force`.
void expect_right_or_refused(const std::string& declarations, const std::string& statements,
                             int line) {
  const auto design = [&](const std::string& name) {
    return R"(library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
entity dut is port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
  r : in std_logic_vector(31 downto 0); y : out std_logic_vector(63 downto 0)); end;
architecture rtl of dut is )" +
           std::regex_replace(declarations, std::regex("force"), name) + "\nbegin\n" + statements +
           "\nend;\n";
  };
  SCOPED_TRACE(design("force"));
  try {
    EXPECT_EQ(difference(simulate_both(design("force"), 64, 32, design("spare")), 0, 64), "");
  } catch (const DesignError& error) {
    EXPECT_THAT(run_process({.program = tool::kGhdl.require(), .arguments = {"--version"}}).output,
                testing::StartsWith("GHDL 2."));
    EXPECT_THAT(error.problems().at(0).describe(), testing::HasSubstr("GHDL 2.0"));
    EXPECT_EQ(error.problems().at(0).place.line, line);
  }
}

TEST(VhdlDesigns, AWideLiteralIsNeverLost) {
  expect_right_or_refused("", R"(y <= x"FFFFFFFF00000000";)", 6);
  expect_right_or_refused("", R"(y <= x"FFFF" & x"000000000000";)", 6);
  expect_right_or_refused("", "y <= (63 => '1', others => '0') when a(0) = '1' else r & r;", 6);
  expect_right_or_refused(R"(constant k : std_logic_vector := x"0000_0001_0000_0000";)",
                          "y <= (r & r) and k;", 4);
}

TEST(VhdlDesigns, AWideInitialOrComputedValueIsNeverLost) {
  expect_right_or_refused(
      R"(type t is array (0 to 3) of std_logic_vector(31 downto 0); signal m : t := (x"00000007", others => (others => '0'));)",
      "m(to_integer(unsigned(a(1 downto 0)))) <= r when rising_edge(clk); y <= m(0) & m(1);", 4);
  expect_right_or_refused("constant k : unsigned := shift_left(to_unsigned(1, 64), 63);",
                          "y <= (r & r) xor std_logic_vector(k);", 4);
  expect_right_or_refused("", "y <= std_logic_vector(shift_left(to_unsigned(5, 64), 40));", 6);
  expect_right_or_refused("signal s : unsigned(63 downto 0) := shift_left(to_unsigned(1, 64), 63);",
                          "s <= s + 1 when rising_edge(clk); y <= std_logic_vector(s);", 4);
}

TEST(VhdlDesigns, ATableIsNotTakenForAnotherOfItsName) {
  expect_right_or_refused(
      R"(subtype t is unsigned(63 downto 0); constant k : t := (others => '1'); )"
      R"(function pick(k : t; i : natural) return std_logic is begin return k(i); end;)",
      R"(y <= (others => pick(not k(63 downto 32) & k(31 downto 0) xor k, 8 * to_integer(unsigned(a(2 downto 0)))));)",
      4);
}

TEST(VhdlDesigns, AWideZeroIsAcceptedHoweverItIsWritten) {
  const std::string design = R"(library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
entity dut is port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
  r : in std_logic_vector(31 downto 0); y : out std_logic_vector(63 downto 0)); end;
architecture rtl of dut is
  function zeros(n : natural) return unsigned is begin return to_unsigned(0, n); end;
  type boards is array (0 to 1) of unsigned(63 downto 0);
  constant k : boards := (x"0000000000000000", x"8000000000000001");
  signal s : unsigned(63 downto 0) := to_unsigned(0, 64);
begin
  s <= zeros(64) when a = x"0" else k(0) when a = x"1" else k(1) when unsigned(r & r) = 0 else
       resize(unsigned(r) & x"00", 64);
  y <= std_logic_vector(s);
end;
)";
  EXPECT_EQ(difference(simulate_both(design, 64), 0, 64), "");
}

TEST(VhdlDesigns, AConstantThatMeetsAPartIn1993IsNeverMixedUp) {
  expect_right_or_refused(
      "signal force : bit;",
      R"(process (a) begin y <= x"0123456789ABCDEF"; if a(0) = '1' then y(3) <= a(1); end if; end process;)",
      6);
}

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
