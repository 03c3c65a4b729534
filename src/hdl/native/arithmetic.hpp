// Verilog's operators on numbers of one word or of many. None can fault: a division by zero is 0.
#pragma once

#include <vector>

#include "hdl/ir/module.hpp"

namespace gamechip::hdl {

/// The lowest word first. The numbers of one operation have as many words as each other.
using Number = std::vector<ir::Expr>;

/// A result holds only after the statements that have been added to the body.
class Arithmetic {
 public:
  explicit Arithmetic(ir::Body& body) : body_(body) {}

  Number add(const Number& a, const Number& b, ir::Expr carry = 0);
  Number subtract(const Number& a, const Number& b);
  Number negate(const Number& a) { return subtract(Number(a.size(), 0), a); }
  Number multiply(const Number& a, const Number& b);
  Number quotient(const Number& a, const Number& b, bool is_signed);
  Number remainder(const Number& a, const Number& b, bool is_signed);

  static ir::Expr differ(const Number& a, const Number& b);
  ir::Expr less(const Number& a, const Number& b, bool is_signed);
  ir::Expr is_odd(const Number& a);

  Number left(const Number& a, const Number& count) { return shift(a, count, true); }
  Number right(const Number& a, const Number& count, bool is_signed = false);
  /// To the right, or to the left if the count is negative.
  Number slide(const Number& a, const Number& count);

  /// The word that starts `distance` bits up in a table of `size` slots, with zeros all around it.
  ir::Expr window(std::size_t table, std::size_t size, const ir::Expr& distance);

 private:
  struct Division {
    Number quotient;
    Number remainder;
  };

  /// Computes it once, for a value that is used more often.
  ir::Expr hold(const ir::Expr& value);
  Number hold(Number number);
  Number variable(Number initial);
  void assign(const Number& variable, Number value);

  /// All ones if the number is signed and negative, and otherwise 0.
  ir::Expr sign_of(const Number& a, bool is_signed);
  Number negated_if(const ir::Expr& sign, const Number& a);
  Division divide(const Number& dividend, const Number& divisor);
  Number shift(const Number& number, const Number& count, bool is_left);

  ir::Body& body_;
};

}  // namespace gamechip::hdl
