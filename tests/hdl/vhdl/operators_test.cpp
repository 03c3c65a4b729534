// Every operator and function, on every pair of four-bit values, against GHDL's simulator.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "hdl/vhdl/simulators.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

using Expressions = std::vector<std::string>;

constexpr std::size_t kSlot = 46;

// `show` puts a value of any type into a slot, with its length.
constexpr std::string_view kExpressionsDesign = R"(
library ieee; use ieee.std_logic_1164.all; {uses}
entity dut is
  port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0); y : out std_logic_vector({width} - 1 downto 0));
end;
architecture test of dut is
  subtype slot is std_logic_vector(45 downto 0);
  function show(v : std_logic_vector) return slot is
    variable s : slot := (others => '0');
  begin
    s(v'length - 1 downto 0) := v;
    s(45 downto 40) := std_logic_vector(ieee.numeric_std.to_unsigned(v'length, 6));
    return s;
  end;
  function show(v : unsigned) return slot is begin return show(std_logic_vector(v)); end;
  function show(v : signed) return slot is begin return show(std_logic_vector(v)); end;
  function show(v : bit_vector) return slot is begin return show(to_stdlogicvector(v)); end;
  function show(v : std_logic) return slot is begin return (others => v); end;
  function show(v : boolean) return slot is
  begin if v then return (others => '1'); end if; return (others => '0'); end;
  function show(v : integer) return slot is
  begin return show(std_logic_vector(ieee.numeric_std.to_signed(v, 32))); end;
  signal ua, ub : unsigned(3 downto 0) := "0001";
  signal sa, sb : signed(3 downto 0) := "0001";
  signal u6 : unsigned(5 downto 0) := "000001";
  signal s6 : signed(5 downto 0) := "000001";
  signal wide : std_logic_vector(35 downto 0) := x"000000001";
  signal n : natural range 0 to 63 := 1;
  signal i : integer range -32 to 31 := 1;
  signal j : integer range -8 to 7 := 1;
  {constant} cu : unsigned(3 downto 0) := "1011";
  {constant} cs : signed(3 downto 0) := "1011";
  {constant} cv : std_logic_vector(3 downto 0) := "1011";
begin
  -- No divisor is zero.
  ua <= unsigned(a); ub <= "0001" when b = "0000" else unsigned(b);
  sa <= signed(a); sb <= "0001" when b = "0000" else signed(b);
  u6 <= unsigned(r(5 downto 0) or "000100"); s6 <= signed(r(5 downto 0) or "000100");
  wide <= r & a when r(0) = '1' else x"00000000" & a;
  n <= 16 when r(5 downto 0) = "000000" else
       ieee.numeric_std.to_integer(ieee.numeric_std.unsigned(r(5 downto 0)));
  i <= 8 when r(7 downto 2) = "000000" else
       ieee.numeric_std.to_integer(ieee.numeric_std.signed(r(7 downto 2)));
  j <= -1 when b = "0000" else ieee.numeric_std.to_integer(ieee.numeric_std.signed(b));
{assignments}
end;
)";

/// Every way to replace each "{x, y}" by one of its choices.
Expressions expand(std::initializer_list<std::string_view> patterns) {
  Expressions all;
  for (const std::string_view pattern : patterns) {
    const std::size_t open = pattern.find('{');
    if (open == std::string_view::npos) {
      all.emplace_back(pattern);
      continue;
    }
    const std::size_t close = pattern.find('}');
    for (const std::string_view choice : split(pattern.substr(open + 1, close - open - 1), ',')) {
      const std::string text =
          fmt::format("{}{}{}", pattern.substr(0, open), choice, pattern.substr(close + 1));
      for (std::string& expression : expand({text})) all.push_back(std::move(expression));
    }
  }
  return all;
}

void expect_same_values(std::string_view uses, const Expressions& expressions, int clocks = 256) {
  const std::size_t width = kSlot * expressions.size();
  std::string assignments;
  for (std::size_t i = 0; i < expressions.size(); ++i) {
    assignments += fmt::format("y({} downto {}) <= show({});\n", width - 1 - i * kSlot,
                               width - (i + 1) * kSlot, expressions[i]);
  }
  const auto design = [&](std::string_view constant) {
    return fmt::format(fmt::runtime(kExpressionsDesign), fmt::arg("uses", uses),
                       fmt::arg("width", width), fmt::arg("assignments", assignments),
                       fmt::arg("constant", constant));
  };
  // GHDL 5 folds constants with the same code for both uses, and that code has faults. The
  // simulator therefore gets signals, for which it runs the IEEE packages.
  const Traces traces = simulate_both(design("constant"), width, clocks, design("signal"));
  for (std::size_t i = 0; i < expressions.size(); ++i)
    EXPECT_EQ(difference(traces, i * kSlot, kSlot), "") << expressions[i];
}

/// For what only some versions of GHDL can build.
void expect_same_values_or_refusal(std::string_view uses, const Expressions& expressions,
                                   int clocks = 256) {
  try {
    expect_same_values(uses, expressions, clocks);
  } catch (const DesignError& error) {
    if (expressions.size() == 1) {
      EXPECT_EQ(error.problems().at(0).kind, "unsupported") << expressions[0] << error.what();
      return;
    }
    const auto middle = expressions.begin() + std::ssize(expressions) / 2;
    expect_same_values_or_refusal(uses, {expressions.begin(), middle}, clocks);
    expect_same_values_or_refusal(uses, {middle, expressions.end()}, clocks);
  }
}

constexpr std::string_view kNumericStd = "use ieee.numeric_std.all;";
constexpr std::string_view kSynopsysUnsigned =
    "use ieee.std_logic_arith.all; use ieee.std_logic_unsigned.all;";
constexpr std::string_view kSynopsysSigned =
    "use ieee.std_logic_arith.all; use ieee.std_logic_signed.all;";

TEST(VhdlOperators, ThoseThatGhdlGetsWrong) {
  expect_same_values(
      kNumericStd,
      expand({"shift_right(sa, n)", "sa {/, mod, rem} {sb, 3, i}", "j {/, mod, rem} {3, (-3)}",
              "abs {sa, j}", "ua {<, =, >=} {16, 19, n}", "sa {<, =} {8, i}", "{3, i} - sa",
              "ua * 21", "resize(s6, 4)", "rotate_{left, right}(u6, n)", "a {=, /=} \"1-0-\""}));
}

TEST(VhdlOperators, ThoseOfStdLogicUnsigned) {
  expect_same_values(
      kSynopsysUnsigned,
      expand({"a {+, -, <, =, >} {b, 1, 17}", "a * b", "conv_integer(a) + 1",
              "conv_std_logic_vector(i, 5)", "conv_signed(i, 7)", "signed'(3 - sa)"}));
}

TEST(VhdlOperators, NumericStdArithmeticSlow) {
  expect_same_values(
      kNumericStd,
      expand({"{ua, u6} {+, -, *, /, mod, rem} {ub, u6, cu, 3, 8, 16, 21, n}",
              "{cu, 3, 21, n} {+, -, *, /, mod} ub", "{cu, 3} rem ub",
              "{sa, s6} {+, -, *, /, mod, rem} {sb, s6, cs, 3, 8, (-8), (-21), i}",
              "{cs, 3, 8, (-8), (-21), i} {+, -, *, /, mod, rem} sb", "{ua, sa} {+, -} b(0)",
              "b(0) {+, -} sa", "{-, abs, not} sa", "unsigned(wide) {+, -, /, mod} {ub, n}",
              "signed(wide) {+, -, /, mod, rem} {sb, i}",
              "i {-, /} signed(wide or x\"000000001\")"}));
}

TEST(VhdlOperators, NumericStdComparisonsSlow) {
  expect_same_values(
      kNumericStd,
      expand({"ua {=, /=, <, <=, >, >=, ?=, ?/=, ?<, ?>=} {ub, u6, cu, 0, 15, 16, n}",
              "{0, 16, n} {=, /=, <, <=, >, >=, ?=, ?<=, ?>} ua",
              "sa {=, /=, <, <=, >, >=, ?=, ?/=, ?<, ?>=} {sb, s6, cs, (-8), 8, (-9), i}",
              "{8, (-9), i} {=, /=, <, <=, >, >=, ?=, ?<=, ?>} sa", "unsigned(wide) {=, <} n",
              "i {=, <} signed(wide)", "{minimum, maximum}({ua, 21, n}, {ub, u6})",
              "{minimum, maximum}(ua, {3, 21, n})", "{minimum, maximum}({sa, (-21), i}, {sb, s6})",
              "{minimum, maximum}(sa, {(-3), 21, i})", "a {=, /=, <, <=, >, >=, ?=, ?/=} {b, cv}",
              "a {=, /=, <, <=, >} r(4 downto 0)", "a {?=, ?/=} \"1-0-\"",
              "std_match({a, ua}, \"1--0\")", "a(0) {=, /=} {b(0), '0', '1', 'X', 'Z', '-'}",
              "a(0) {<, >=, ?=, ?<} b(0)"}));
}

TEST(VhdlOperators, ShiftsAndConversionsSlow) {
  expect_same_values(kNumericStd,
                     expand({"{shift, rotate}_{left, right}({ua, sa, u6, s6}, {0, 1, 7, n})",
                             "shift_{left, right}({cu, cs}, {1, 7, n})",
                             "rotate_left(cu, n)",
                             "{ua, sa, a} {sll, srl} {1, (-1), i}",
                             "sa sra {1, (-1), i}",
                             "{ua, s6, a} {rol, ror} {1, 5}",
                             "ua {rol, ror} n",
                             "resize({ua, sa, s6, cs}, {1, 3, 4, 9, 40})",
                             "resize(s6, sa)",
                             "resize(u6, ua)",
                             "to_unsigned(n, {3, 8, 36})",
                             "to_signed(i, {3, 8, 36})",
                             "to_integer({ua, sa, s6})",
                             "{and, or, xor, nand, nor, xnor} {a, ua}",
                             "a {and, or, xor, nand, nor, xnor} {b, b(0)}",
                             "to_bitvector(a) {and, or, xor, nand, nor, xnor} to_bitvector(b)",
                             "not to_bitvector(a)",
                             "find_{left, right}most(u6, b(0))",
                             "to_01(ua)",
                             "is_x(a)",
                             "?? a(0)",
                             "{i, n, 5, (-5)} {+, -, *, /, mod, rem, <, >=, =} {j, n}",
                             "i {/, mod, rem} {1, 2, 8, 3, (-4)}",
                             "{-, abs} i",
                             "{minimum, maximum}(i, n)"}));
}

TEST(VhdlOperators, SynopsysPackagesSlow) {
  for (const std::string_view uses : {kSynopsysUnsigned, kSynopsysSigned}) {
    expect_same_values(
        uses, expand({"a {+, -, =, /=, <, <=, >, >=} {b, r(5 downto 0), cv, 3, 16, 40, (-3), i}",
                      "{3, 16, (-3), i} {+, -, =, /=, <, <=, >, >=} a", "a {+, -} b(0)",
                      "b(0) {+, -} a", "a * b", "i {+, -} wide", "{shl, shr}(a, b)",
                      "conv_integer(a)", "{ext, sxt}(a, {3, 7})"}));
  }
  expect_same_values(
      "use ieee.std_logic_arith.all; use ieee.std_logic_misc.all;",
      expand({"{ua, sa} {=, /=, <, >=} {ub, sb, s6, 16, (-3), i}", "{16, i} {=, <=, >} {ua, sa}",
              "{signed, std_logic_vector}'(sa {+, -} {ub, sb, i, b(0)})",
              "{signed, std_logic_vector}'({ua, i, b(0)} {+, -} sb)",
              "unsigned'({ua, i} {+, -} ub)", "signed'({ua, sa} * sb)", "signed'(sa * ub)",
              "signed'({-, abs} sa)",
              "conv_{unsigned, signed, std_logic_vector}({ua, sa, i}, {3, 36})",
              "conv_unsigned(a(0), 3)", "conv_integer({ua, sa, a(0)})", "{shl, shr}({ua, sa}, ub)",
              "{and, or, xor}_reduce(a)"}));
}

TEST(VhdlOperators, ThoseThatOnlyNewerGhdlsBuild) {
  expect_same_values_or_refusal(kNumericStd,
                                expand({"2 ** (n mod 31)", "{ua, sa} {sla, sra} {1, i}"}));
}

TEST(VhdlOperators, ThoseThatOnlyNewerGhdlsBuildSlow) {
  expect_same_values_or_refusal(
      kNumericStd,
      expand({"{ua, sa} {sla, sra} {1, (-1), 7, n, i}", "2 ** to_integer(ua)",
              "{ua, sa} {and, or, xor, nand, nor, xnor} b(0)",
              "b(0) {and, or, xor, nand, nor, xnor} {ua, sa}", "is_x({ua, sa, a(0)})",
              "to_{01, ux01, x01z}({a, a(0)})", "to_bitvector(a) {<, <=, >, >=} to_bitvector(b)",
              "to_stdulogic(to_bit(a(0)) {?=, ?/=, ?<, ?<=, ?>, ?>=} to_bit(b(0)))",
              "to_bitvector(a) {and, or, xor, nand, nor, xnor} to_bit(b(0))",
              "to_bit(b(0)) {and, or, xor, nand, nor, xnor} to_bitvector(a)",
              "to_stdulogic({and, or, xor, nand, nor, xnor} to_bitvector(a))"}));
  expect_same_values_or_refusal(
      "use ieee.numeric_std.unsigned; use ieee.numeric_std.signed; "
      "use ieee.numeric_std_unsigned.all;",
      expand({"{a, cv} {+, -, =, /=, <, <=, >, >=} {b, r(5 downto 0), 3, 21, n}",
              "{3, 21, n} {+, -, =, /=, <, <=, >, >=} a", "resize(a, {3, 9})",
              "shift_{left, right}(a, {1, n})", "to_slv(n, {3, 8, 36})", "to_integer(a)"}));
  expect_same_values_or_refusal(
      "use ieee.std_logic_arith.all; use ieee.std_logic_misc.all;",
      expand({"{nand, nor, xnor}_reduce({a, cv})", "conv_signed(a(0), 3)"}));
}

TEST(VhdlOperators, ConstantsThatOnlyNewerGhdlsFoldSlow) {
  expect_same_values_or_refusal(kNumericStd,
                                expand({"cu {/, mod, rem} {cu, 3, 16, 27}",
                                        "{3, 27} {+, -, /, mod, /=, <=, >=} cu",
                                        "3 rem cu",
                                        "cs {/, mod, rem} {cs, 3, (-3), 8, (-21)}",
                                        "{3, (-8), (-21)} {+, *, /, mod, rem, =, /=, <=, >, >=} cs",
                                        "abs cs",
                                        "cu {?=, ?/=, ?<, ?<=, ?>, ?>=} {cu, 3, 27}",
                                        "27 {?=, ?/=, ?<, ?<=, ?>, ?>=} cu",
                                        "cs {?=, ?/=, ?<, ?<=, ?>, ?>=} {cs, 3, (-21)}",
                                        "(-21) {?=, ?/=, ?<, ?<=, ?>, ?>=} cs",
                                        "{minimum, maximum}(cu, {cu, 3, 27})",
                                        "{minimum, maximum}({3, 20}, {cu, cs})",
                                        "{minimum, maximum}(cs, {cs, 3, (-21)})",
                                        "{cu, cs} {sll, srl, sla, sra, rol, ror} {(-1), 1, 7}",
                                        "cv {sll, srl, rol, ror} {(-1), 1, 7}",
                                        "rotate_{left, right}({cu, cs}, {1, 7})",
                                        "{cu, cs} {+, -, and, xor} cv(0)",
                                        "{and, or, xor, nand, nor, xnor} {cv, cu}",
                                        "find_{left, right}most(cu, '0')",
                                        "to_integer({cu, cs})",
                                        "resize(cu, {2, 9})",
                                        R"(std_match(cv, {"1--1", "0--1"}))",
                                        "cv {?=, ?/=} \"1--1\"",
                                        R"(cv {<=, >, >=} {cv, "101", "11"})"}),
                                2);
  for (const std::string_view uses : {kSynopsysUnsigned, kSynopsysSigned}) {
    expect_same_values_or_refusal(
        uses,
        expand({"cv {+, -, =, /=, <, <=, >, >=} {cv, 3, 27, (-5), (-21)}", "cv * cv",
                "{3, 27, (-5)} {+, -, =, <, >=} cv",
                "{cu, cs} {=, /=, <, >=} {cu, cs, 27, 43, (-21)}",
                "{27, 43, (-21)} {=, <, >=} {cu, cs}", "signed'(cs {+, -, *} cu)",
                "std_logic_vector'({cu * cs, cs * cu, cu + 27, cs - 27})",
                "signed'({cu, cs} {+, -, *} cs)", "unsigned'(cu {+, -, *} cu)",
                "conv_{unsigned, signed, std_logic_vector}({cu, cs}, {3, 9})",
                "conv_integer({cv, cs})", "{ext, sxt}(cv, {3, 7})"}),
        2);
  }
}

// GHDL has code of its own for operands that are all constant.
TEST(VhdlOperators, ConstantsSlow) {
  expect_same_values(
      kNumericStd,
      expand({"cu {+, -, *, =, /=, <, <=, >, >=} {cu, 3, 27}", "{3, 27} {*, =, <, >} cu",
              "{cu / cu, cs / cs}", "cs {+, -, *, =, /=, <, <=, >, >=} {cs, 3, (-21)}",
              "cs mod {3, (-21)}", "3 {-, <} cs", "{-, not} cs", "{cu, cs} {sll, srl} 1",
              "to_signed(-21, {4, 40})", "to_unsigned(21, {4, 40})",
              R"(cv {=, /=, <} {"1011", "101"})", "cv = \"10-1\""}),
      2);
  expect_same_values(kSynopsysUnsigned,
                     expand({"cv {+, -, =, /=, <, >} {cv, 3, 27}", "conv_integer({cv, cu})",
                             "conv_{unsigned, signed, std_logic_vector}({21, -21}, {4, 36})"}),
                     2);
}

}  // namespace
}  // namespace gamechip::hdl::vhdl
