#include "hdl/vhdl/stand_in_table.hpp"

#include <array>

namespace gamechip::hdl::vhdl {
namespace {

constexpr std::string_view kRelations = "= /= < <= > >=";
constexpr std::string_view kMatchingRelations = "?= ?/= ?< ?<= ?> ?>=";
constexpr std::string_view kLogic = "ieee.std_logic_1164.std_ulogic";
constexpr std::string_view kVector = "ieee.std_logic_1164.std_logic_vector";

// GHDL cuts the integer to the vector's length first.
constexpr std::string_view kCompareVectorInteger = R"(begin
  if l'length < 32 then return $.to_integer(l) @ r; end if;
  return $."@"(l, r);)";
constexpr std::string_view kCompareIntegerVector = R"(begin
  if r'length < 32 then return l @ $.to_integer(r); end if;
  return $."@"(l, r);)";

// Plain vectors are ordered like words in a dictionary.
constexpr std::string_view kCompareVectors = R"(
  constant n : natural := (l'length + r'length - abs (l'length - r'length)) / 2;
  variable a : ^.unsigned(1 to l'length);
  variable b : ^.unsigned(1 to r'length);
begin
  a := ^.unsigned(l); b := ^.unsigned(r);
  if ^."="(a(1 to n), b(1 to n)) then return l'length @ r'length; end if;
  return %(a(1 to n), b(1 to n));)";

// GHDL drops the sign bit, which numeric_std keeps.
constexpr std::string_view kResizeSigned = R"(
  variable v : $.signed(l'length - 1 downto 0);
begin
  if r >= l'length or r = 0 then return $.resize(l, r); end if;
  v := l; v(r - 1) := l(l'left); return v(r - 1 downto 0);)";
constexpr std::string_view kResizeSignedLike = "begin return resize(l, r'length);";

// Where the integer has more bits than the vector, numeric_std's quotient is 0, and its results are
// shortened as by `resize`.
constexpr std::string_view kDivideSignedInteger = R"(
  variable v : $.signed(l'length - 1 downto 0);
begin
  v := %(l, r);
  if l'length < 32 then
    if r >= 2 ** (l'length - 1) or r < -(2 ** (l'length - 1)) then v := (others => '0'); end if;
  end if;
  return v;)";
constexpr std::string_view kRemainderSignedInteger = R"(
  variable v : $.signed(l'length - 1 downto 0);
  variable w : $.signed(31 downto 0);
begin
  if l'length >= 32 then return %(l, r); end if;
  w := $.to_signed($.to_integer(l) @ r, 32);
  v := w(v'range); v(v'left) := w(31); return v;)";
constexpr std::string_view kDivideIntegerSigned = R"(
  variable v : $.signed(r'length - 1 downto 0);
  variable w : $.signed(31 downto 0);
begin
  if r'length >= 32 then return %(l, r); end if;
  w := $.to_signed(l / $.to_integer(r), 32);
  v := w(v'range); v(v'left) := w(31);
  for k in r'length - 1 to 30 loop
    if l = -(2 ** k) and $.to_integer(r) = -1 then v(v'left) := '1'; end if;
  end loop;
  return v;)";

constexpr std::string_view kRemainderIntegerSigned = R"(begin
  if r'length >= 32 then return %(l, r); end if;
  return $.to_signed(l @ $.to_integer(r), r'length);)";
constexpr std::string_view kDivideUnsignedNatural = R"(begin
  if l'length < 31 then
    if r >= 2 ** l'length then return $.to_unsigned(0, l'length); end if;
  end if;
  return %(l, $.to_unsigned(r, l'length));)";
constexpr std::string_view kRemainderUnsignedNatural = R"(
  variable v : $.unsigned(l'length - 1 downto 0);
begin
  v := l;
  if l'length < 31 then
    if r >= 2 ** l'length then return v; end if;
  end if;
  return %(l, r);)";

// The Synopsys packages cut the integer to the vector's length before they compare.
constexpr std::string_view kCompareSignedWithCutInteger =
    "begin return %(^.signed(l), ^.to_signed(r, l'length));";
constexpr std::string_view kCompareCutIntegerWithSigned =
    "begin return %(^.to_signed(l, r'length), ^.signed(r));";

constexpr std::string_view kMultiplyUnsignedSigned =
    "begin return &(%(^.signed(^.resize(^.unsigned(l), l'length + 1)), ^.signed(r)));";
constexpr std::string_view kMultiplySignedUnsigned =
    "begin return &(%(^.signed(l), ^.signed(^.resize(^.unsigned(r), r'length + 1))));";

// In v(to_integer(u) + 3 downto to_integer(u)), GHDL looks into how `u` was computed, and forgets
// that it may have wrapped around. It does not look past a slice.
constexpr std::string_view kOpaqueToInteger = R"(
  variable v : $.unsigned(l'length + 31 downto 0);
begin
  v := $.resize(l, v'length); return $.to_integer(v(30 downto 0));)";
constexpr std::string_view kOpaqueConvInteger = R"(
  variable v : ^.unsigned(l'length + 31 downto 0);
begin
  v := ^.resize(^.unsigned(l), v'length);
  return ^.to_integer(v(30 downto 0));)";

constexpr std::string_view kIntegerWithVector =
    "begin return &(%(^.to_signed(l, r'length), ^.signed(r)));";
constexpr std::string_view kConvert = "begin return &($.conv_std_logic_vector(l, r));";

// Hardware has no weak or unknown levels for these to change.
constexpr std::string_view kStrengthStrippers = "to_x01 to_x01z to_ux01";
constexpr std::string_view kRenumber = "variable v : &(1 to l'length); begin v := l; return v;";
constexpr std::string_view kBitAsLogic = "begin if l = '1' then return '1'; end if; return '0';";

constexpr std::string_view kAndReduce = R"(
  use ieee.std_logic_1164.all;
begin
  return not $.or_reduce(not l);)";
constexpr std::string_view kXorReduce = R"(
  use ieee.std_logic_1164.all;
  variable v : std_ulogic := '0';
begin
  for i in l'range loop v := v xor l(i); end loop; return v;)";

constexpr std::string_view kBitwise = R"(
  variable a, b : bit_vector(1 to l'length);
begin
  a := l; b := r; for i in a'range loop a(i) := a(i) @ b(i); end loop; return a;)";
constexpr std::string_view kBitwiseNot = R"(
  variable a : bit_vector(1 to l'length);
begin
  a := l; for i in a'range loop a(i) := not a(i); end loop; return a;)";

constexpr auto kStandIns = std::to_array<StandIn>({
    {"numeric_std", kRelations, "$.unsigned", "natural", "boolean", kCompareVectorInteger},
    {"numeric_std", kRelations, "natural", "$.unsigned", "boolean", kCompareIntegerVector},
    {"numeric_std", kRelations, "$.signed", "integer", "boolean", kCompareVectorInteger},
    {"numeric_std", kRelations, "integer", "$.signed", "boolean", kCompareIntegerVector},
    {"numeric_std_unsigned", kRelations, kVector, "natural", "boolean", kCompareVectorInteger},
    {"numeric_std_unsigned", kRelations, "natural", kVector, "boolean", kCompareIntegerVector},
    {"numeric_std", "resize", "$.signed", "natural", "$.signed", kResizeSigned},
    {"numeric_std", "resize", "$.signed", "$.signed", "$.signed", kResizeSignedLike, true},
    {"numeric_std", "/", "$.signed", "integer", "$.signed", kDivideSignedInteger},
    {"numeric_std", "/", "integer", "$.signed", "$.signed", kDivideIntegerSigned},
    {"numeric_std", "mod rem", "$.signed", "integer", "$.signed", kRemainderSignedInteger},
    {"numeric_std", "to_integer", "$.unsigned", "", "natural", kOpaqueToInteger},
    {"numeric_std_unsigned", "to_integer", kVector, "", "natural", kOpaqueConvInteger},
    {"std_logic_arith", "conv_integer", "$.unsigned", "", "integer", kOpaqueConvInteger},
    {"std_logic_unsigned", "conv_integer", kVector, "", "integer", kOpaqueConvInteger},

    // numeric_std cuts the integer to the vector's length first, and here GHDL does not.
    {"numeric_std", "*", "$.unsigned", "natural", "$.unsigned",
     "begin return %(l, $.to_unsigned(r, l'length));"},
    {"numeric_std", "*", "natural", "$.unsigned", "$.unsigned",
     "begin return %($.to_unsigned(l, r'length), r);"},
    {"numeric_std", "*", "$.signed", "integer", "$.signed",
     "begin return %(l, $.to_signed(r, l'length));"},
    {"numeric_std", "*", "integer", "$.signed", "$.signed",
     "begin return %($.to_signed(l, r'length), r);"},

    // GHDL 5 fills with the leftmost bit, although this number has no sign.
    {"numeric_std", "sra", "$.unsigned", "integer", "$.unsigned", R"(begin return $."srl"(l, r);)",
     true},

    // GHDL subtracts the wrong way round.
    {"numeric_std", "-", "integer", "$.signed", "$.signed",
     "begin return %($.to_signed(l, r'length), r);"},
    {"std_logic_arith", "-", "integer", "$.signed", "$.signed", kIntegerWithVector},
    {"std_logic_arith", "-", "integer", "$.signed", kVector, kIntegerWithVector},
    {"std_logic_signed", "-", "integer", kVector, kVector, kIntegerWithVector},

    // GHDL takes the integer to have no sign.
    {"std_logic_arith", "+ -", "integer", "$.unsigned", "$.unsigned", kIntegerWithVector},
    {"std_logic_arith", "+ -", "integer", "$.unsigned", kVector, kIntegerWithVector},
    {"std_logic_unsigned", "+ -", "integer", kVector, kVector, kIntegerWithVector},
    {"std_logic_arith", "conv_unsigned", "integer", "integer", "$.unsigned", kConvert},

    // These compare in one bit more than the vector has, and with a sign.
    {"std_logic_unsigned", kRelations, kVector, "integer", "boolean", R"(begin
     return %(^.signed(^.resize(^.unsigned(l), l'length + 1)), ^.to_signed(r, l'length + 1));)"},
    {"std_logic_unsigned", kRelations, "integer", kVector, "boolean", R"(begin
     return %(^.to_signed(l, r'length + 1), ^.signed(^.resize(^.unsigned(r), r'length + 1)));)"},

    // GHDL lacks these where both operands are known, as those of a variable often are.
    {"numeric_std", "/=", "$.unsigned", "$.unsigned", "boolean", "begin return %(l, r);"},
    {"numeric_std", "/=", "$.signed", "$.signed", "boolean", "begin return %(l, r);"},
    {"std_logic_unsigned", kRelations, kVector, kVector, "boolean",
     "begin return %(^.unsigned(l), ^.unsigned(r));"},
    {"std_logic_unsigned", "-", kVector, kVector, kVector,
     "begin return &(%(^.unsigned(l), ^.unsigned(r)));"},
    {"std_logic_unsigned", "-", kVector, "integer", kVector,
     "begin return &(%(^.signed(l), ^.to_signed(r, l'length)));"},

    // GHDL 5 gets these wrong where both operands are known, mostly if the integer is the wider.
    {"numeric_std", "/", "$.unsigned", "natural", "$.unsigned", kDivideUnsignedNatural},
    {"numeric_std", "mod rem", "$.unsigned", "natural", "$.unsigned", kRemainderUnsignedNatural},
    {"numeric_std", "/ mod rem", "natural", "$.unsigned", "$.unsigned",
     "begin return $.resize(%($.to_unsigned(l, 31), r), r'length);"},
    {"numeric_std", "mod rem", "integer", "$.signed", "$.signed", kRemainderIntegerSigned},
    {"numeric_std", kMatchingRelations, "$.unsigned", "natural", kLogic,
     "begin return %(l, $.to_unsigned(r, l'length));", true},
    {"numeric_std", kMatchingRelations, "natural", "$.unsigned", kLogic,
     "begin return %($.to_unsigned(l, r'length), r);", true},
    {"std_logic_arith", kRelations, "$.signed", "integer", "boolean", kCompareSignedWithCutInteger},
    {"std_logic_arith", kRelations, "integer", "$.signed", "boolean", kCompareCutIntegerWithSigned},
    {"std_logic_signed", kRelations, kVector, "integer", "boolean", kCompareSignedWithCutInteger},
    {"std_logic_signed", kRelations, "integer", kVector, "boolean", kCompareCutIntegerWithSigned},
    {"std_logic_arith", "*", "$.unsigned", "$.signed", "$.signed", kMultiplyUnsignedSigned},
    {"std_logic_arith", "*", "$.unsigned", "$.signed", kVector, kMultiplyUnsignedSigned},
    {"std_logic_arith", "*", "$.signed", "$.unsigned", "$.signed", kMultiplySignedUnsigned},
    {"std_logic_arith", "*", "$.signed", "$.unsigned", kVector, kMultiplySignedUnsigned},
    {"std_logic_arith", "sxt", kVector, "integer", kVector,
     "begin return $.conv_std_logic_vector($.signed(l), r);"},

    // GHDL lacks the rest.
    {"std_logic_1164", "< <= > >=", kVector, kVector, "boolean", kCompareVectors},
    {"std_logic_1164", kStrengthStrippers, kLogic, "", kLogic, "begin return l;"},
    {"std_logic_1164", kStrengthStrippers, kVector, "", kVector, kRenumber},
    {"std_logic_1164", kStrengthStrippers, "bit", "", kLogic, kBitAsLogic},
    {"std_logic_1164", kStrengthStrippers, "bit_vector", "", kVector,
     "begin return $.to_stdlogicvector(l);"},
    {"std_logic_1164", "to_stdulogic", "bit", "", kLogic, kBitAsLogic},
    {"numeric_std", "rotate_left rotate_right", "$.signed", "natural", "$.signed",
     "begin return $.signed($.@($.unsigned(l), r));"},
    {"numeric_std", "std_match", "$.unsigned", "$.unsigned", "boolean",
     "begin return $.std_match(ieee.std_logic_1164.std_logic_vector(l), "
     "ieee.std_logic_1164.std_logic_vector(r));"},
    {"std_logic_misc", "and_reduce", kVector, "", kLogic, kAndReduce},
    {"std_logic_misc", "xor_reduce", kVector, "", kLogic, kXorReduce},
    {"std_logic_arith", "conv_signed", "integer", "integer", "$.signed", kConvert},
    {"std_logic_arith", "conv_signed", "$.signed", "integer", "$.signed", kConvert},
    {"std_logic_arith", "conv_signed", "$.unsigned", "integer", "$.signed", kConvert},
    {"", "abs", "integer", "", "integer", "begin if l < 0 then return -l; end if; return l;"},
    {"", "and or nand nor xnor", "bit_vector", "bit_vector", "bit_vector", kBitwise},
    {"", "not", "bit_vector", "", "bit_vector", kBitwiseNot},
});

}  // namespace

std::span<const StandIn> stand_in_table() { return kStandIns; }

}  // namespace gamechip::hdl::vhdl
