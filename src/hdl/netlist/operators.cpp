#include "hdl/netlist/operators.hpp"

#include <algorithm>
#include <array>

namespace gamechip::hdl {

std::span<const Operator> all_operators() {
  using enum Operator::Shape;
  using Function = Operator::Function;
  constexpr bool kSigned = true;
  constexpr bool kUnsigned = false;
  constexpr bool kCommutes = true;
  static constexpr auto kOperators = std::to_array<Operator>({
      {"$pos", kBitwise, Function::kCopy},
      {"$not", kBitwise, Function::kNot},
      {"$and", kBitwise, Function::kAnd, kUnsigned, kCommutes},
      {"$or", kBitwise, Function::kOr, kUnsigned, kCommutes},
      {"$xor", kBitwise, Function::kXor, kUnsigned, kCommutes},
      {"$xnor", kBitwise, Function::kXnor, kUnsigned, kCommutes},
      {"$mux", kChoice},
      {"$pmux", kChoice},
      {"$neg", kArithmetic, Function::kNegate},
      {"$add", kArithmetic, Function::kAdd, kUnsigned, kCommutes},
      {"$sub", kArithmetic, Function::kSubtract},
      {"$mul", kArithmetic, Function::kMultiply, kUnsigned, kCommutes},
      {"$div", kDivision, Function::kQuotient, kSigned},
      {"$mod", kDivision, Function::kRemainder, kSigned},
      {"$eq", kComparison, Function::kEqual, kUnsigned, kCommutes},
      {"$eqx", kComparison, Function::kEqual, kUnsigned, kCommutes},
      {"$ne", kComparison, Function::kNotEqual, kUnsigned, kCommutes},
      {"$nex", kComparison, Function::kNotEqual, kUnsigned, kCommutes},
      {"$lt", kComparison, Function::kLess, kSigned},
      {"$gt", kComparison, Function::kGreater, kSigned},
      {"$le", kComparison, Function::kAtMost, kSigned},
      {"$ge", kComparison, Function::kAtLeast, kSigned},
      {"$reduce_and", kReduction, Function::kEqual},  // It is given as many ones for `b`.
      {"$reduce_or", kReduction, Function::kAny},
      {"$reduce_bool", kReduction, Function::kAny},
      {"$reduce_xor", kReduction, Function::kOdd},
      {"$reduce_xnor", kReduction, Function::kEven},
      {"$logic_not", kReduction, Function::kNone},
      {"$logic_and", kReduction, Function::kBoth, kUnsigned, kCommutes},
      {"$logic_or", kReduction, Function::kEither, kUnsigned, kCommutes},
      {"$shl", kShift, Function::kLeft},
      {"$sshl", kShift, Function::kLeft},
      {"$shr", kShift, Function::kRight},
      {"$sshr", kShift, Function::kRight, kSigned},
      {"$shift", kSlide, Function::kSlide, kSigned},
      {"$shiftx", kSlide, Function::kSlide, kSigned},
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
