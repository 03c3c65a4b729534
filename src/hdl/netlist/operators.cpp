#include "hdl/netlist/operators.hpp"

#include <algorithm>
#include <array>

namespace gamechip::hdl {

std::span<const Operator> all_operators() {
  using enum Operator::Shape;
  static constexpr auto kOperators = std::to_array<Operator>({
      {"$pos", kBitwise, "{0}"},
      {"$not", kBitwise, "~{0}"},
      {"$and", kBitwise, "{0} & {1}", "", true},
      {"$or", kBitwise, "{0} | {1}", "", true},
      {"$xor", kBitwise, "{0} ^ {1}", "", true},
      {"$xnor", kBitwise, "~{0} ^ {1}", "", true},
      {"$mux", kChoice},
      {"$pmux", kChoice},
      {"$neg", kArithmetic, "-{0}"},
      {"$add", kArithmetic, "{0} + {1}", "", true},
      {"$sub", kArithmetic, "{0} - {1}"},
      {"$mul", kArithmetic, "{0} * {1}", "", true},
      {"$div", kDivision, "quotient({0}, {1})", "signed_quotient({0}, {1})"},
      {"$mod", kDivision, "rest({0}, {1})", "signed_rest({0}, {1})"},
      {"$eq", kComparison, "{0} == {1}", "", true},
      {"$eqx", kComparison, "{0} == {1}", "", true},
      {"$ne", kComparison, "{0} != {1}", "", true},
      {"$nex", kComparison, "{0} != {1}", "", true},
      {"$lt", kComparison, "{0} < {1}", "signed_less({0}, {1})"},
      {"$gt", kComparison, "{1} < {0}", "signed_less({1}, {0})"},
      {"$le", kComparison, "!({1} < {0})", "!signed_less({1}, {0})"},
      {"$ge", kComparison, "!({0} < {1})", "!signed_less({0}, {1})"},
      {"$reduce_and", kReduction, "{0} == {1}"},  // It is given as many ones for `b`.
      {"$reduce_or", kReduction, "{0} != 0"},
      {"$reduce_bool", kReduction, "{0} != 0"},
      {"$reduce_xor", kReduction, "is_odd({0})"},
      {"$reduce_xnor", kReduction, "!is_odd({0})"},
      {"$logic_not", kReduction, "{0} == 0"},
      {"$logic_and", kReduction, "({0} != 0) & ({1} != 0)", "", true},
      {"$logic_or", kReduction, "({0} | {1}) != 0", "", true},
      {"$shl", kShift, "left({0}, {1})"},
      {"$sshl", kShift, "left({0}, {1})"},
      {"$shr", kShift, "right({0}, {1})"},
      {"$sshr", kShift, "right({0}, {1})", "signed_right({0}, {1})"},
      {"$shift", kSlide, "right({0}, {1})", "slide({0}, {1})"},
      {"$shiftx", kSlide, "right({0}, {1})", "slide({0}, {1})"},
      {"$memrd", kRead},
  });
  return kOperators;
}

const Operator* find_operator(std::string_view type) {
  const std::span<const Operator> operators = all_operators();
  const auto found = std::ranges::find(operators, type, &Operator::type);
  return found == operators.end() ? nullptr : &*found;
}

}  // namespace gamechip::hdl
