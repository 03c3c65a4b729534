// Expressions on words of 64 bits. A netlist's program is built of them, and then printed as C++ or
// as WebAssembly. An expression changes nothing, unless it is a call.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace gamechip::hdl::ir {

enum class Op : std::uint8_t {
  kConstant,
  kLocal,
  kSlot,     ///< A word of the state.
  kElement,  ///< The element of an array in the state, whose index is the operand.
  kCall,
  kChoose,  ///< The second operand if the first is not 0, and otherwise the third.
  kParity,
  kAnd,
  kOr,
  kXor,
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,  ///< Neither this nor the next may be given 0.
  kRemainder,
  kShiftLeft,  ///< This and the next two take a count below 64.
  kShiftRight,
  kShiftSigned,
  // These give 0 or 1.
  kEqual,
  kNotEqual,
  kLess,
  kLessSigned,
  kBoth,
  kEither,
};

/// Where an array lies in the state.
struct Array {
  std::size_t slot = 0;
  std::size_t element_bits = 64;  ///< 8, 16, 32 or 64.
  bool is_last = false;           ///< `slot` counts from Module::last_arrays_slot.
};

/// It is as cheap to copy as a shared pointer.
class Expr {
 public:
  struct Node {
    Op op = Op::kConstant;
    std::vector<Expr> operands;
    std::uint64_t value = 0;  ///< A constant, or the number of a slot.
    Array array;
    std::string function;
    std::size_t size = 1;    ///< The nodes of the whole expression.
    bool can_fault = false;  ///< It may be computed only if it is chosen.
  };

  Expr(std::uint64_t constant);  // NOLINT(google-explicit-constructor)
  explicit Expr(Node node);

  const Node* operator->() const { return node_.get(); }
  /// Two copies of a local have the same one.
  const Node* identity() const { return node_.get(); }
  bool is(std::uint64_t constant) const {
    return node_->op == Op::kConstant && node_->value == constant;
  }

  static Expr binary(Op op, const Expr& a, const Expr& b);

  friend Expr operator&(const Expr& a, const Expr& b) { return binary(Op::kAnd, a, b); }
  friend Expr operator|(const Expr& a, const Expr& b) { return binary(Op::kOr, a, b); }
  friend Expr operator^(const Expr& a, const Expr& b) { return binary(Op::kXor, a, b); }
  friend Expr operator+(const Expr& a, const Expr& b) { return binary(Op::kAdd, a, b); }
  friend Expr operator-(const Expr& a, const Expr& b) { return binary(Op::kSubtract, a, b); }
  friend Expr operator*(const Expr& a, const Expr& b) { return binary(Op::kMultiply, a, b); }
  friend Expr operator/(const Expr& a, const Expr& b) { return binary(Op::kDivide, a, b); }
  friend Expr operator%(const Expr& a, const Expr& b) { return binary(Op::kRemainder, a, b); }
  friend Expr operator<<(const Expr& a, const Expr& b) { return binary(Op::kShiftLeft, a, b); }
  friend Expr operator>>(const Expr& a, const Expr& b) { return binary(Op::kShiftRight, a, b); }
  friend Expr operator==(const Expr& a, const Expr& b) { return binary(Op::kEqual, a, b); }
  friend Expr operator!=(const Expr& a, const Expr& b) { return binary(Op::kNotEqual, a, b); }
  friend Expr operator<(const Expr& a, const Expr& b) { return binary(Op::kLess, a, b); }
  friend Expr operator&&(const Expr& a, const Expr& b) { return binary(Op::kBoth, a, b); }
  friend Expr operator||(const Expr& a, const Expr& b) { return binary(Op::kEither, a, b); }
  friend Expr operator~(const Expr& a) { return a ^ ~std::uint64_t{0}; }
  friend Expr operator-(const Expr& a) { return Expr(0) - a; }
  friend Expr operator!(const Expr& a) { return a == 0; }

 private:
  std::shared_ptr<const Node> node_;
};

/// A new variable. Any function may use it, and then has one of its own.
Expr local();
Expr slot(std::size_t number);
Expr element(Array array, const Expr& index);
/// Every function takes the state, before these arguments.
Expr call(std::string function, std::vector<Expr> arguments = {});
Expr choose(const Expr& condition, const Expr& if_true, const Expr& if_false);
Expr parity(const Expr& word);
inline Expr least(const Expr& a, const Expr& b) { return choose(a < b, a, b); }
/// The bitwise OR, as a tree that stays shallow however many they are.
Expr or_of(std::span<const Expr> terms);

/// The lowest `width` bits.
constexpr std::uint64_t ones(std::size_t width) {
  return width >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << width) - 1;
}

}  // namespace gamechip::hdl::ir
