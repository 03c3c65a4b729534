#include "hdl/vhdl/operators.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gamechip::hdl::vhdl {
namespace {

// `a`, `b` and `c` are the inputs and `w` is the output's width. One unsigned operand makes a whole
// Verilog expression unsigned, so a signed result inside a larger one stands in braces. Division by
// zero stops a simulation; here it gives 0.
const std::map<std::string_view, std::string_view>& formulas() {
  static const std::map<std::string_view, std::string_view> kFormulas{
      {"$not", "~{a}"},
      {"$and", "{a} & {b}"},
      {"$or", "{a} | {b}"},
      {"$xor", "{a} ^ {b}"},
      {"$nand", "~({a} & {b})"},
      {"$nor", "~({a} | {b})"},
      {"$xnor", "~({a} ^ {b})"},
      {"$red_and", "&{a}"},
      {"$red_or", "|{a}"},
      {"$red_xor", "^{a}"},
      {"$neg", "-{a}"},
      {"$abs", "$signed({a}) < 0 ? -{a} : {a}"},
      {"$add", "{a} + {b}"},
      {"$sub", "{a} - {b}"},
      {"$umul", "{a} * {b}"},
      {"$smul", "{a} * {b}"},
      {"$udiv", "|{b} ? {a} / {b} : 1'b0"},
      {"$umod", "|{b} ? {a} % {b} : 1'b0"},
      {"$sdiv", "|{b} ? {{$signed({a}) / $signed({b})}} : 1'b0"},
      {"$srem", "|{b} ? {{$signed({a}) % $signed({b})}} : 1'b0"},
      {"$smod",
       "|{b} ? {{$signed({a}) % $signed({b})}} + (|($signed({a}) % $signed({b})) && "
       "($signed({a}) < 0) != ($signed({b}) < 0) ? {b} : 1'b0) : 1'b0"},
      {"$umin", "{a} < {b} ? {a} : {b}"},
      {"$umax", "{a} > {b} ? {a} : {b}"},
      {"$smin", "$signed({a}) < $signed({b}) ? {a} : {b}"},
      {"$smax", "$signed({a}) > $signed({b}) ? {a} : {b}"},
      {"$lsl", "{a} << {b}"},
      {"$lsr", "{a} >> {b}"},
      {"$asr", "$signed({a}) >>> {b}"},
      {"$rol", "{{{a}, {a}}} << ({b} % {w}) >> {w}"},
      {"$ror", "{{{a}, {a}}} >> ({b} % {w})"},
      {"$eq", "{a} == {b}"},
      {"$ne", "{a} != {b}"},
      {"$ult", "{a} < {b}"},
      {"$ule", "{a} <= {b}"},
      {"$ugt", "{a} > {b}"},
      {"$uge", "{a} >= {b}"},
      {"$slt", "$signed({a}) < $signed({b})"},
      {"$sle", "$signed({a}) <= $signed({b})"},
      {"$sgt", "$signed({a}) > $signed({b})"},
      {"$sge", "$signed({a}) >= $signed({b})"},
      {"$utrunc", "{a}"},
      {"$strunc", "{a}"},
      {"$uextend", "{a}"},
      {"$sextend", "$signed({a})"},
      {"$mux2", "{a} ? {c} : {b}"},
  };
  return kFormulas;
}

/// No signal ever equals "1-0": to VHDL's `=`, '-' is a value like any other.
bool compares_with_metavalue(const Gate& gate, const Operands& operands) {
  return (gate.kind == "$eq" || gate.kind == "$ne") &&
         std::ranges::any_of(gate.inputs, [&](Net input) {
           const std::string* bits = operands.constant(input);
           return bits != nullptr && bits->find_first_of("xz") != std::string::npos;
         });
}

std::string braced(const std::vector<std::string>& parts) {
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

}  // namespace

std::optional<std::string> expression_for(const Gate& gate, const Operands& operands) {
  const auto input = [&](std::size_t index) {
    return index < gate.inputs.size() ? operands(gate.inputs[index]) : "";
  };
  if (gate.is_signal()) return input(0);
  if (gate.kind == "$extract")
    return operands.part(gate.inputs.at(0), gate.parameters.at(0), gate.width());
  if (gate.is_concatenation()) {
    std::vector<std::string> parts;
    for (const Net part : gate.inputs)
      if (part.width > 0) parts.push_back(operands(part));
    return braced(parts);
  }
  if (gate.kind == "$mux4") {
    return fmt::format("{} ? ({low} ? {} : {}) : {low} ? {} : {}",
                       operands.part(gate.inputs.at(0), 1, 1), input(4), input(3), input(2),
                       input(1), fmt::arg("low", operands.part(gate.inputs.at(0), 0, 1)));
  }
  if (compares_with_metavalue(gate, operands)) return gate.kind == "$eq" ? "1'b0" : "1'b1";

  const auto formula = formulas().find(gate.kind);
  if (formula == formulas().end()) return {};
  return fmt::format(fmt::runtime(formula->second), fmt::arg("a", input(0)),
                     fmt::arg("b", input(1)), fmt::arg("c", input(2)), fmt::arg("w", gate.width()));
}

}  // namespace gamechip::hdl::vhdl
