// Files as students hand them in, and what they are told about their mistakes.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "hdl/vhdl/simulators.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The declarations are on line 5, and the statements begin on line 7.
std::string design_with(std::string_view statements, std::string_view declarations = "") {
  return fmt::format(R"(library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
entity dut is port (clk, rst : in std_logic; a, b : in std_logic_vector(3 downto 0);
                    y : out std_logic_vector(3 downto 0)); end;
architecture rtl of dut is
{}
begin
{}
end;
)",
                     declarations, statements);
}

Translation translate_text(const std::string& text) {
  return translate_here({{{"my dut.VHD", text}}});
}

Problems problems_of(const std::string& text) {
  try {
    return translate_text(text).problems;
  } catch (const DesignError& error) {
    return error.problems();
  }
}

/// That there is just one problem, and what it is.
void expect_problem(const std::string& text, std::string_view kind, int line,
                    const std::string& words, bool is_error = true) {
  const Problems problems = problems_of(text);
  std::string all;
  for (const Problem& problem : problems) all += problem.describe() + '\n';
  SCOPED_TRACE(text + all);
  ASSERT_EQ(problems.size(), 1);
  EXPECT_EQ(problems[0].kind, kind);
  EXPECT_EQ(problems[0].place.file, "my dut.VHD");
  EXPECT_EQ(problems[0].place.line, line);
  EXPECT_EQ(problems[0].is_error(), is_error);
  EXPECT_THAT(all, HasSubstr(words));
}

TEST(VhdlOutline, ListsEntitiesPackagesAndWhatTheyUse) {
  const std::vector<Unit> units = outline({"f.vhd", R"(-- entity old is
PACKAGE Types IS END PACKAGE Types;
use work.Types.all;
Entity Player Is
  generic (n : integer := 1);
  Port (Clk, A : bit; signal B : in bit_vector(3 downto 0) := ";)01"; Y : out bit; Z : buffer bit);
End Entity Player;
architecture x of player is begin
  u : Adder port map (a); v : entity work.Mux(rtl) port map (character'('"'));
end architecture;
entity bench is end;
)"});
  ASSERT_EQ(units.size(), 3);
  EXPECT_TRUE(units[0].is_package);
  EXPECT_EQ(units[1].name, "player");
  EXPECT_EQ(units[1].place, (Place{"f.vhd", 4}));
  EXPECT_THAT(units[1].inputs, ElementsAre("clk", "a", "b"));
  EXPECT_THAT(units[1].outputs, ElementsAre("y", "z"));
  EXPECT_THAT(units[1].uses, ElementsAre("types", "adder", "mux"));
  EXPECT_THAT(units[2].inputs, IsEmpty());
}

TEST(VhdlOutline, TakesAFileThatIsCutOffAnywhere) {
  const std::string text = design_with(R"(y <= "01" & '1' & \x\; /* c */)");
  for (std::size_t length = 0; length < text.size(); ++length)
    EXPECT_LE(outline({"f.vhd", text.substr(0, length)}).size(), 1);
}

TEST(VhdlFiles, ComeInAnyOrderAndBesideOthers) {
  const std::vector<SourceFile> files{
      {"top.vhd", R"(LIBRARY IEEE; USE IEEE.STD_LOGIC_1164.ALL; USE WORK.Sizes.ALL;
ENTITY Dut IS PORT (A : IN Word; Y : OUT Word); END ENTITY Dut;
ARCHITECTURE Structure OF DUT IS
  COMPONENT Part PORT (I : IN Word; O : OUT Word); END COMPONENT;
  SIGNAL Half_Way : Word;
BEGIN
  First : Part PORT MAP (A, Half_Way);
  Y <= Half_Way;
END;
)"},
      {"bench.vhd", "entity bench is end;\narchitecture a of bench is begin this is broken\n"},
      {"body.vhd", "architecture a of part is begin\n\no <= not i;\nend;\n"},
      {"part.vhd",
       "library ieee; use ieee.std_logic_1164.all; use work.sizes.all;\n"
       "entity part is port (i : in word; o : out word); end;\n"},
      {"old part.vhd", "entity part is end; architecture a of part is begin end;\n"},
      {"sizes.vhd",
       "library ieee; use ieee.std_logic_1164.all;\n"
       "package sizes is subtype word is std_logic_vector(4 downto 0); end;\n"}};
  const Translation translation = translate_here(files);
  EXPECT_THAT(translation.verilog,
              HasSubstr(R"(module \dut (input wire [4:0] \a , output wire [4:0] \y );)"));
  EXPECT_THAT(translation.verilog, HasSubstr(R"(wire [4:0] \half_way ;)"));
  EXPECT_THAT(translation.problems, IsEmpty());

  const std::vector<std::string_view> lines = split(translation.verilog, '\n');
  const auto inverter =
      std::ranges::find_if(lines, [](auto line) { return line.find('~') != line.npos; });
  EXPECT_EQ(translation.origins.at(inverter - lines.begin()), (Place{"body.vhd", 3}));
}

TEST(VhdlFiles, MayBeSavedInAnyEncoding) {
  const std::string plain = design_with("y <= a; -- caf\xE9 \x96 d\xE9j\xE0\r\n\t-- more");
  const std::string marked = "\xEF\xBB\xBF" + design_with("y <= a; -- 日本語 → é");
  EXPECT_THAT(problems_of(decode_text(plain, "f")), IsEmpty());
  EXPECT_THAT(problems_of(decode_text(marked, "f")), IsEmpty());
}

TEST(VhdlFiles, MayUseWordsThatWereFreeIn1993) {
  EXPECT_THAT(problems_of(design_with("default <= a; y <= default when unsigned(a) < 16 else b;",
                                      "signal default : std_logic_vector(3 downto 0);")),
              IsEmpty());
  expect_problem(
      design_with("default <= a;\ny <= defualt;", "signal default : std_logic_vector(3 downto 0);"),
      "undeclared", 8, "`defualt`");
}

TEST(VhdlFiles, MayReadAnInoutPortBackIn1993) {
  EXPECT_THAT(problems_of(R"(entity part is port (i : in bit; o : inout bit; p : out bit); end;
architecture a of part is begin o <= not i; p <= o; end;
entity dut is port (force : in bit; y, z : out bit); end;
architecture a of dut is
  component part port (i : in bit; o : inout bit; p : out bit); end component;
  signal s : bit;
begin u : part port map (force, s, z); y <= not s; end;
)"),
              IsEmpty());
}

TEST(VhdlFiles, KeepTheirOwnFunctionsAndNames) {
  EXPECT_THAT(problems_of(design_with(
                  "resize <= a; y <= resize when unsigned(a) < 3 else b;",
                  "signal resize : std_logic_vector(3 downto 0); function \"<\" (x : unsigned; n "
                  ": integer) return boolean is begin return x(0) = '1'; end;")),
              IsEmpty());
}

TEST(VhdlProblems, OfSyntax) {
  expect_problem(design_with("y(0) <= a(0)\ny(1) <= a(1);"), "syntax", 7, "missing `;`");
  expect_problem(design_with("process (a) begin\nif a(0) = '1' then y <= a; else if a(1) = '1' "
                             "then y <= b; end if;\nend process;"),
                 "syntax", 9, "`elsif`");
  for (const char* latin1 :
       {"constant c : character := '\xB0';", "signal \xE9tat : bit;", "signal d\xE9j : bit;"})
    expect_problem(decode_text(design_with("y <= a;", latin1), "f"), "syntax", 5, "not UTF-8");
  expect_problem(design_with("y <= “0101”;"), "syntax", 7, "curly quote");
  expect_problem(design_with("y <= a;", "signal next : integer;"), "syntax", 5, "reserved word");
  expect_problem(design_with("with a select y <= b when \"0000\";"), "syntax", 7, "`when others`");
  expect_problem(design_with("if a(0) = '1' then y <= a; end if;"), "syntax", 7,
                 "inside a process");
  expect_problem(design_with("y <= a and b or a;"), "syntax", 7, "parentheses");
  expect_problem(design_with("process (a) begin y := a; end process;"), "syntax", 7, "`<=`");
}

TEST(VhdlProblems, OfNamesAndTypes) {
  expect_problem(design_with("y <= c;"), "undeclared", 7, "`c`");
  expect_problem(design_with("y <= a + b;"), "type", 7, "`unsigned(v)`");
  expect_problem(design_with("y <= unsigned(a);"), "type", 7, "`std_logic_vector(u)`");
  expect_problem(design_with("y <= 5;"), "type", 7, "to_unsigned");
  expect_problem(design_with("y <= a & b;"), "width", 7, "equally wide");
  expect_problem("library unisim;\n" + design_with("y <= a;"), "undeclared", 1, "vendor");
  expect_problem(design_with("u : part port map (a, y);",
                             "component part port (i : in std_logic_vector(3 downto 0); o : out "
                             "std_logic_vector(3 downto 0)); end component;"),
                 "missing", 7, "component `part`");
}

TEST(VhdlProblems, OfDrivers) {
  expect_problem(design_with("y <= a;\ny <= b;"), "drivers", 3, "`y`");
  expect_problem(design_with("y <= not s;", "signal s : std_logic_vector(3 downto 0);"), "undriven",
                 5, "`s`", false);
}

TEST(VhdlProblems, Latches) {
  expect_problem(
      design_with("\nprocess (a, b) begin if a(0) = '1' then y <= b; end if;\nend process;"),
      "latch", 8, "`y`");
  expect_problem(
      design_with("y <= s; s(3 downto 1) <= b(2 downto 0);\ns(0) <= b(3) when a(0) = '1';",
                  "signal s : std_logic_vector(3 downto 0);"),
      "latch", 8, "`s`");
  expect_problem(design_with("y <= s; process (a, b) begin\ncase a is when \"0000\" => s <= b; "
                             "when others => s(0) <= '1'; end case; end process;",
                             "signal s : std_logic_vector(3 downto 0);"),
                 "latch", 8, "`s`");
  // A variable that is used only where it has been assigned holds nothing.
  EXPECT_THAT(problems_of(design_with(
                  "process (a, b) variable v : std_logic_vector(3 downto 0); begin y <= a; if a(0) "
                  "= '1' then v := not b; y <= v; end if; end process;")),
              IsEmpty());
}

TEST(VhdlProblems, SensitivityLists) {
  expect_problem(design_with("process (a) begin y <= a and b; end process;"), "sensitivity", 7,
                 "lacks `b`");
  expect_problem(design_with("process (rst) begin if rising_edge(clk) then y <= a; end if; end "
                             "process;"),
                 "sensitivity", 7, "lacks `clk`");
  expect_problem(design_with("process (clk) begin if rst = '1' then y <= \"0000\"; elsif "
                             "rising_edge(clk) then if a(0) = '1' then y <= b; end if; end if; end "
                             "process;"),
                 "sensitivity", 7, "lacks `rst`,", false);
  EXPECT_THAT(problems_of(design_with(
                  "process (low) variable b : std_logic; begin b := a(0); assert rst = '0';\n"
                  "for clk in y'range loop y(clk) <= b xor k(clk); end loop; end process;",
                  "alias low is a; signal k : std_logic_vector(3 downto 0) := \"0110\";")),
              Not(testing::Contains(testing::Field(&Problem::kind, "sensitivity"))));
}

TEST(VhdlProblems, WhatCannotBeMadeRightIsRefusedByName) {
  const auto expect_refusal = [](std::string_view statements, const std::string& words) {
    expect_problem(design_with(statements), "unsupported", 7, words);
  };
  expect_refusal("u : part port map (i => a, to_integer(o) => n);", "left of `=>`");
  expect_refusal("y <= a when a(0) = 'H' else b;", "weak levels");
  expect_refusal("process begin y <= a; wait for 10 ns; end process;", "wait");
  expect_refusal("y <= a when rising_edge(clk) else b when falling_edge(clk);", "clock edge");
  expect_refusal("y <= a when rising_edge(clk) else b;", "clock");
  expect_refusal("y <= std_logic_vector(to_unsigned(3 ** to_integer(unsigned(a)), 4));",
                 "shift_left");
  expect_refusal("y <= std_logic_vector(ieee.numeric_std.resize(signed(a), 4));", "full name");
  expect_refusal("y <= to_stdlogicvector(to_bitvector(a) sla 1);", "array sla");
}

}  // namespace
}  // namespace gamechip::hdl::vhdl
