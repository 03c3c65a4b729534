#include "hdl/schedule/cofactor.hpp"

#include <algorithm>
#include <optional>

namespace gamechip::hdl {
namespace {

std::optional<Bits> simplify_choice(const Netlist::Cell& cell) {
  if (cell.select.size() != 1) return std::nullopt;
  if (cell.select.front() == kOne) return cell.b;
  if (cell.select.front() == kZero || cell.a == cell.b) return cell.a;
  return std::nullopt;
}

/// For a gate on single bits.
std::optional<Bit> simplify_gate(const Netlist::Cell& cell) {
  const std::string_view type = cell.op->type;
  const bool is_reduction = type == "$reduce_and" || type == "$reduce_or" || type == "$reduce_bool";
  if (!is_reduction && (cell.a.size() != 1 || cell.b.size() > 1)) return std::nullopt;
  Bits inputs = is_reduction ? cell.a : cell.inputs();

  if (type == "$not" || type == "$logic_not" || type == "$eq") {
    if (!std::ranges::all_of(inputs, is_constant)) return std::nullopt;
    return inputs.front() == (type == "$eq" ? inputs.back() : kZero) ? kOne : kZero;
  }
  const bool is_and = type == "$and" || type == "$logic_and" || type == "$reduce_and";
  if (!is_and && !is_reduction && type != "$or" && type != "$logic_or") return std::nullopt;
  const Bit deciding = is_and ? kZero : kOne;
  if (std::ranges::count(inputs, deciding) > 0) return deciding;
  std::erase_if(inputs, is_constant);
  if (inputs.size() > 1) return std::nullopt;
  return inputs.empty() ? deciding ^ kOne : inputs.front();
}

/// The cell's result, if it takes no cell to compute it.
std::optional<Bits> simplify(const Netlist::Cell& cell) {
  if (cell.op->shape == Operator::Shape::kChoice) return simplify_choice(cell);
  const std::optional<Bit> bit = simplify_gate(cell);
  if (!bit) return std::nullopt;
  Bits result(cell.y.size(), kZero);
  result.front() = *bit;
  return result;
}

}  // namespace

Cofactor::Cofactor(Netlist& netlist, Bit bit, bool level)
    : replacements_{{bit, level ? kOne : kZero}} {
  const auto is_replaced = [&](Bit each) { return replacements_.contains(each); };
  for (std::size_t i = 0, count = netlist.cells.size(); i < count; ++i) {
    if (std::ranges::none_of(netlist.cells[i].inputs(), is_replaced)) continue;
    Netlist::Cell copy = netlist.cells[i];
    for (Bits* operand : {&copy.a, &copy.b, &copy.select}) *operand = of(*operand);
    const Bits original = copy.y;
    const std::optional<Bits> simple = simplify(copy);
    copy.y = simple ? *simple : netlist.new_bits(original.size());
    for (std::size_t j = 0; j < original.size(); ++j) replacements_[original[j]] = copy.y[j];
    if (!simple) netlist.cells.push_back(std::move(copy));
  }
}

Bits Cofactor::of(Bits bits) const {
  for (Bit& bit : bits) {
    if (const auto found = replacements_.find(bit); found != replacements_.end())
      bit = found->second;
  }
  return bits;
}

}  // namespace gamechip::hdl
