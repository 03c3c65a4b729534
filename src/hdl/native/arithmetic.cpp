#include "hdl/native/arithmetic.hpp"

#include <utility>

#include "hdl/netlist/bits.hpp"

namespace gamechip::hdl {
namespace {

using ir::Expr;

template <class Change>
Number each_word(Number number, Change change) {
  for (Expr& word : number) word = change(word);
  return number;
}

Number flipped(const Number& a, const Expr& mask) {
  return each_word(a, [&](const Expr& word) { return word ^ mask; });
}

Number masked(const Number& a, const Expr& mask) {
  return each_word(a, [&](const Expr& word) { return word & mask; });
}

/// Shifted up by one, with `lowest` coming in.
Number doubled(const Number& a, const Expr& lowest) {
  Number result;
  for (std::size_t i = 0; i < a.size(); ++i)
    result.push_back(a[i] << 1 | (i == 0 ? lowest : a[i - 1] >> 63));
  return result;
}

}  // namespace

Expr Arithmetic::hold(const Expr& value) {
  return value->operands.empty() ? value : variable({value}).front();
}

Number Arithmetic::hold(Number number) {
  return each_word(std::move(number), [&](const Expr& word) { return hold(word); });
}

Number Arithmetic::variable(Number initial) {
  return each_word(std::move(initial), [&](const Expr& word) {
    Expr copy = ir::local();
    body_ += ir::set(copy, word);
    return copy;
  });
}

void Arithmetic::assign(const Number& variable, Number value) {
  value = hold(std::move(value));
  for (std::size_t i = 0; i < variable.size(); ++i) body_ += ir::set(variable[i], value[i]);
}

Number Arithmetic::add(const Number& a, const Number& b, Expr carry) {
  Number sum;
  for (std::size_t i = 0; i + 1 < a.size(); ++i) {
    const Expr addend = hold(a[i]);
    const Expr partial = hold(addend + b[i]);
    sum.push_back(hold(partial + carry));
    carry = hold((partial < addend) | (sum.back() < partial));
  }
  sum.push_back(a.back() + b.back() + carry);
  return sum;
}

Number Arithmetic::subtract(const Number& a, const Number& b) {
  return a.size() == 1 ? Number{a[0] - b[0]} : add(a, flipped(b, ir::ones(kWordBits)), 1);
}

/// Long multiplication in binary, from the multiplier's highest bit.
Number Arithmetic::multiply(const Number& a, const Number& b) {
  if (a.size() == 1) return {a[0] * b[0]};
  const Number factor = hold(a);
  const Number rest = variable(b);
  Number product = variable(Number(a.size(), 0));
  const Expr steps = variable({kWordBits * a.size()}).front();

  ir::Body round;
  Arithmetic inner(round);
  inner.assign(product, inner.add(doubled(product, 0), masked(factor, inner.sign_of(rest, true))));
  inner.assign(rest, doubled(rest, 0));
  body_ += ir::repeat(std::move(round) + ir::set(steps, steps - 1), steps);
  return product;
}

/// Long division in binary. The quotient's bits take the place of the dividend's.
Arithmetic::Division Arithmetic::divide(const Number& dividend, const Number& divisor) {
  const Number b = hold(divisor);
  if (b.size() == 1)
    return {{ir::choose(b[0], dividend[0] / b[0], 0)}, {ir::choose(b[0], dividend[0] % b[0], 0)}};
  const Number quotient = variable(dividend);
  const Number rest = variable(Number(b.size(), 0));
  const Expr steps = variable({kWordBits * b.size()}).front();

  ir::Body round;
  Arithmetic inner(round);
  const Number longer = inner.hold(doubled(rest, quotient.back() >> 63));
  const Expr fits = inner.hold(rest.back() >> 63 | !inner.less(longer, b, false));
  inner.assign(rest, inner.subtract(longer, masked(b, -fits)));
  inner.assign(quotient, doubled(quotient, fits));
  body_ += ir::repeat(std::move(round) + ir::set(steps, steps - 1), steps);

  const Expr is_defined = hold(-(ir::or_of(b) != 0));
  return {masked(quotient, is_defined), masked(rest, is_defined)};
}

Expr Arithmetic::sign_of(const Number& a, bool is_signed) {
  return is_signed ? hold(Expr::binary(ir::Op::kShiftSigned, a.back(), 63)) : Expr(0);
}

Number Arithmetic::negated_if(const Expr& sign, const Number& a) {
  return sign.is(0) ? a : subtract(flipped(a, sign), Number(a.size(), sign));
}

Number Arithmetic::quotient(const Number& a, const Number& b, bool is_signed) {
  const Expr sign_a = sign_of(a, is_signed);
  const Expr sign_b = sign_of(b, is_signed);
  const Number dividend = negated_if(sign_a, a);
  return negated_if(hold(sign_a ^ sign_b), divide(dividend, negated_if(sign_b, b)).quotient);
}

Number Arithmetic::remainder(const Number& a, const Number& b, bool is_signed) {
  const Expr sign_a = sign_of(a, is_signed);
  const Number dividend = negated_if(sign_a, a);
  return negated_if(sign_a, divide(dividend, negated_if(sign_of(b, is_signed), b)).remainder);
}

Expr Arithmetic::differ(const Number& a, const Number& b) {
  Number differences;
  for (std::size_t i = 0; i < a.size(); ++i) differences.push_back(a[i] ^ b[i]);
  return a.size() == 1 ? a[0] != b[0] : ir::or_of(differences) != 0;
}

Expr Arithmetic::less(const Number& a, const Number& b, bool is_signed) {
  Expr result = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const ir::Op op = is_signed && i + 1 == a.size() ? ir::Op::kLessSigned : ir::Op::kLess;
    const Expr here = Expr::binary(op, a[i], b[i]);
    result = i == 0 ? here : hold(ir::choose(a[i] == b[i], result, here));
  }
  return result;
}

Expr Arithmetic::is_odd(const Number& a) {
  Expr all = 0;
  for (const Expr& word : a) all = hold(all ^ word);
  return ir::parity(all);
}

/// A barrel shifter moves whole words, and then each word takes some bits of its neighbour.
Number Arithmetic::shift(const Number& number, const Number& count, bool is_left) {
  const std::size_t size = number.size();
  const Expr bits = hold(count[0]);
  const Expr is_within = hold((bits < kWordBits * size) & !ir::or_of(std::span(count).subspan(1)));
  if (size == 1) return {ir::choose(is_within, is_left ? number[0] << bits : number[0] >> bits, 0)};

  Number words = hold(number);
  const auto behind = [&](std::size_t i, std::size_t distance) {
    const std::size_t from = is_left ? i - distance : i + distance;
    return from < size ? words[from] : Expr(0);
  };
  for (std::size_t distance = 1; distance < size; distance *= 2) {
    Number moved;
    for (std::size_t i = 0; i < size; ++i)
      moved.push_back(ir::choose(bits & kWordBits * distance, behind(i, distance), words[i]));
    words = hold(std::move(moved));
  }

  const Expr within = hold(bits & 63);
  Number result;
  for (std::size_t i = 0; i < size; ++i) {
    result.push_back(is_left ? words[i] << within | behind(i, 1) >> 1 >> (63 - within)
                             : words[i] >> within | behind(i, 1) << 1 << (63 - within));
  }
  return masked(result, -is_within);
}

Number Arithmetic::right(const Number& a, const Number& count, bool is_signed) {
  const Expr sign = sign_of(a, is_signed);
  return flipped(shift(flipped(a, sign), count, false), sign);
}

Number Arithmetic::slide(const Number& a, const Number& count) {
  const Expr is_negative = sign_of(count, true);
  const Number upward = left(a, negate(count));
  Number result = right(a, count);
  for (std::size_t i = 0; i < a.size(); ++i)
    result[i] = ir::choose(is_negative, upward[i], result[i]);
  return result;
}

Expr Arithmetic::window(std::size_t table, std::size_t size, const Expr& distance) {
  const auto at = [&](const Expr& index) {
    return ir::choose(index < size, ir::element({table}, index), 0);
  };
  const Expr low = hold(Expr::binary(ir::Op::kShiftSigned, distance, 6));
  const Expr within = hold(distance & 63);
  return at(low) >> within | at(low + 1) << 1 << (63 - within);
}

}  // namespace gamechip::hdl
