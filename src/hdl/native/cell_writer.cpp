#include "hdl/native/cell_writer.hpp"

#include <algorithm>

namespace gamechip::hdl {

void CellWriter::write(const Netlist::Cell& cell) {
  using enum Operator::Function;
  const bool by_word = cell.op->works_bit_by_bit() || cell.op->shape == Operator::Shape::kRead;
  const bool is_truth = cell.op->shape == Operator::Shape::kComparison ||
                        cell.op->shape == Operator::Shape::kReduction;
  const bool may_spill =
      by_word ? cell.op->function == kNot || cell.op->function == kXnor : !is_truth;

  Number result;
  if (by_word) {
    for (std::size_t i = 0; i < words_for(cell.y.size()); ++i)
      result.push_back(word_of_result(cell, i));
  } else {
    ir::Body steps;
    Arithmetic arithmetic(steps);
    result = result_of(cell, arithmetic);
    result.resize(words_for(cell.y.size()), 0);
    code_.add(std::move(steps));
  }
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::span<const Bit> bits = word_of(cell.y, i);
    code_.define(bits, may_spill ? result[i] & ir::ones(bits.size()) : result[i]);
  }
}

Number CellWriter::result_of(const Netlist::Cell& cell, Arithmetic& arithmetic) {
  using enum Operator::Function;
  const bool is_signed = cell.is_signed;
  if (const auto table = cell.picks_word() ? code_.array_of(cell.a) : std::nullopt)
    return {arithmetic.window(*table, words_for(cell.a.size()), operand(cell.b, 1, is_signed)[0])};

  const std::size_t words = words_for(std::max({cell.a.size(), cell.b.size(), cell.y.size()}));
  const Number a = operand(cell.a, words, is_signed && cell.op->shape != Operator::Shape::kSlide);
  const Number b = operand(cell.b, words, is_signed && cell.op->shape != Operator::Shape::kShift);
  switch (cell.op->function) {
    case kNegate: return arithmetic.negate(a);
    case kAdd: return arithmetic.add(a, b);
    case kSubtract: return arithmetic.subtract(a, b);
    case kMultiply: return arithmetic.multiply(a, b);
    case kQuotient: return arithmetic.quotient(a, b, is_signed);
    case kRemainder: return arithmetic.remainder(a, b, is_signed);
    case kEqual: return {!Arithmetic::differ(a, b)};
    case kNotEqual: return {Arithmetic::differ(a, b)};
    case kLess: return {arithmetic.less(a, b, is_signed)};
    case kGreater: return {arithmetic.less(b, a, is_signed)};
    case kAtMost: return {!arithmetic.less(b, a, is_signed)};
    case kAtLeast: return {!arithmetic.less(a, b, is_signed)};
    case kAny: return {ir::or_of(a) != 0};
    case kNone: return {!ir::or_of(a)};
    case kOdd: return {arithmetic.is_odd(a)};
    case kEven: return {!arithmetic.is_odd(a)};
    case kBoth: return {(ir::or_of(a) != 0) & (ir::or_of(b) != 0)};
    case kEither: return {(ir::or_of(a) | ir::or_of(b)) != 0};
    case kLeft: return arithmetic.left(a, b);
    case kSlide: return is_signed ? arithmetic.slide(a, b) : arithmetic.right(a, b);
    default: return arithmetic.right(a, b, is_signed);
  }
}

Number CellWriter::operand(Bits bits, std::size_t words, bool with_sign) {
  if (with_sign && !bits.empty()) bits.resize(words * kWordBits, Bit{bits.back()});
  Number number;
  for (std::size_t i = 0; i < words; ++i) number.push_back(code_.gather(word_of(bits, i)));
  return number;
}

ir::Expr CellWriter::word_of_result(const Netlist::Cell& cell, std::size_t word) {
  using enum Operator::Function;
  if (cell.op->shape == Operator::Shape::kChoice) return word_of_choice(cell, word);
  if (cell.op->shape == Operator::Shape::kRead) {
    const auto [exists, element] = entry(cell.memory, cell.a, word);
    return ir::choose(exists, element, 0);
  }
  ir::Expr a = code_.gather(word_of(cell.a, word));
  const ir::Expr b = code_.gather(word_of(cell.b, word));
  switch (cell.op->function) {
    case kNot: return ~a;
    case kAnd: return a & b;
    case kOr: return a | b;
    case kXor: return a ^ b;
    case kXnor: return ~a ^ b;
    default: return a;
  }
}

/// Masks, since a branch on a circuit's data would be mispredicted, and slow to compile.
ir::Expr CellWriter::word_of_choice(const Netlist::Cell& cell, std::size_t word) {
  std::vector<ir::Expr> selects;
  std::vector<ir::Expr> terms;
  for (std::size_t i = 0; i < cell.select.size(); ++i) {
    selects.push_back(code_.gather(cell.select[i]));
    const auto branch = std::span(cell.b).subspan(i * cell.y.size(), cell.y.size());
    terms.push_back(code_.gather(word_of(branch, word)) & -selects.back());
  }
  terms.push_back(code_.gather(word_of(cell.a, word)) & (ir::or_of(selects) - 1));
  return ir::or_of(terms);
}

CellWriter::Entry CellWriter::entry(std::size_t memory, const Bits& address, std::size_t word) {
  const Netlist::Memory& shape = netlist_.memories[memory];
  const std::size_t stride = words_for(shape.width);
  ir::Array home = memories_[memory];
  home.slot += word;
  const ir::Expr index = code_.gather(word_of(address, 0)) - shape.first_address;
  return {index < (word < stride ? shape.size : 0),
          ir::element(home, stride == 1 ? index : index * stride)};
}

ir::Body CellWriter::store(std::size_t memory, const Bits& address, const Bits& data,
                           const Bits& enable, std::size_t word,
                           const std::optional<ir::Expr>& changed) {
  const auto [exists, element] = entry(memory, address, word);
  const ir::Expr mask = code_.gather(word_of(enable, word));
  return ir::when(exists, force(element, mask, code_.gather(word_of(data, word)), changed));
}

}  // namespace gamechip::hdl
