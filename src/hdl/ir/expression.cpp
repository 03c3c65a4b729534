#include "hdl/ir/expression.hpp"

#include <optional>
#include <utility>

namespace gamechip::hdl::ir {
namespace {

/// The operand that is the result, if the other is a constant that does nothing or decides all.
std::optional<Expr> shortcut(Op op, const Expr& a, const Expr& b) {
  switch (op) {
    case Op::kAnd:
      if (a.is(0) || b.is(ones(64))) return a;
      if (b.is(0) || a.is(ones(64))) return b;
      break;
    case Op::kOr:
    case Op::kXor:
    case Op::kAdd:
      if (a.is(0)) return b;
      [[fallthrough]];
    case Op::kSubtract:
    case Op::kShiftLeft:
    case Op::kShiftRight:
      if (b.is(0)) return a;
      break;
    default: break;
  }
  return std::nullopt;
}

}  // namespace

Expr::Expr(std::uint64_t constant) : Expr(Node{.value = constant}) {}

Expr::Expr(Node node) {
  node.can_fault = node.op == Op::kElement || node.op == Op::kCall || node.op == Op::kDivide ||
                   node.op == Op::kRemainder;
  for (const Expr& operand : node.operands) {
    node.size += operand->size;
    node.can_fault |= operand->can_fault;
  }
  node_ = std::make_shared<const Node>(std::move(node));
}

Expr Expr::binary(Op op, const Expr& a, const Expr& b) {
  if (std::optional<Expr> result = shortcut(op, a, b)) return *std::move(result);
  return Expr(Node{op, {a, b}});
}

Expr local() { return Expr(Expr::Node{Op::kLocal}); }

Expr slot(std::size_t number) { return Expr(Expr::Node{.op = Op::kSlot, .value = number}); }

Expr element(Array array, const Expr& index) {
  return Expr(Expr::Node{.op = Op::kElement, .operands = {index}, .array = array});
}

Expr call(std::string function, std::vector<Expr> arguments) {
  return Expr(Expr::Node{
      .op = Op::kCall, .operands = std::move(arguments), .function = std::move(function)});
}

Expr choose(const Expr& condition, const Expr& if_true, const Expr& if_false) {
  return Expr(Expr::Node{Op::kChoose, {condition, if_true, if_false}});
}

Expr parity(const Expr& word) { return Expr(Expr::Node{Op::kParity, {word}}); }

Expr or_of(std::span<const Expr> terms) {
  if (terms.size() <= 1) return terms.empty() ? Expr(0) : terms.front();
  return or_of(terms.first(terms.size() / 2)) | or_of(terms.subspan(terms.size() / 2));
}

}  // namespace gamechip::hdl::ir
