// The combinational cells of Yosys that can be simulated.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gamechip::hdl {

struct Operator {
  /// How the widths of its operands relate to that of its result.
  enum class Shape : std::uint8_t {
    kBitwise,     ///< Each bit comes from the same bit of `a` and `b`.
    kChoice,      ///< The same, from `a` or else the part of `b` that a bit of `select` picks.
    kArithmetic,  ///< All three have one width.
    kDivision,    ///< `a` and `b` have one width.
    kComparison,  ///< The same, and the result is 0 or 1.
    kReduction,   ///< Any widths, and the result is 0 or 1.
    kShift,       ///< `a` is at least as wide as the result. Its sign may be heeded.
    kSlide,       ///< The same, but it is the sign of `b` that is heeded.
    kRead,        ///< The word of a memory at the address `a`.
  };

  /// What it computes.
  enum class Function : std::uint8_t {
    // clang-format off
    kCopy, kNot, kAnd, kOr, kXor, kXnor,
    kNegate, kAdd, kSubtract, kMultiply, kQuotient, kRemainder,
    kEqual, kNotEqual, kLess, kGreater, kAtMost, kAtLeast,
    kAny, kNone, kOdd, kEven, kBoth, kEither,
    kLeft, kRight, kSlide,
    // clang-format on
  };

  std::string_view type;
  Shape shape = Shape::kBitwise;
  Function function = Function::kCopy;
  bool heeds_sign = false;
  bool commutes = false;

  bool works_bit_by_bit() const { return shape == Shape::kBitwise || shape == Shape::kChoice; }
};

std::span<const Operator> all_operators();

/// Null if there is none for that type of cell.
const Operator* find_operator(std::string_view type);

}  // namespace gamechip::hdl
