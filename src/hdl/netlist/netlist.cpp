#include "hdl/netlist/netlist.hpp"

#include <algorithm>
#include <tuple>

namespace gamechip::hdl {
namespace {

/// The wire by which a person best knows a bit; null if it is in none.
const Netlist::Wire* wire_with(const Netlist& netlist, Bit bit) {
  const auto rank = [](const Netlist::Wire& wire) {
    return std::tuple(wire.place.file.empty(), wire.direction != sim::Net::Direction::kInput,
                      !wire.is_register, std::ranges::count(wire.name, '.'), wire.bits.size());
  };
  const Netlist::Wire* best = nullptr;
  for (const Netlist::Wire& wire : netlist.wires) {
    if (is_constant(bit) || std::ranges::count(wire.bits, bit) == 0) continue;
    if (best == nullptr || rank(wire) < rank(*best)) best = &wire;
  }
  return best;
}

}  // namespace

std::optional<std::size_t> Netlist::Wire::position_of(std::int64_t index) const {
  const auto above_lowest = static_cast<std::size_t>(index - range.lowest);
  if (above_lowest >= bits.size()) return std::nullopt;
  return range.ascends ? bits.size() - 1 - above_lowest : above_lowest;
}

std::int64_t Netlist::Wire::index_at(std::size_t position) const {
  return range.lowest +
         static_cast<std::int64_t>(range.ascends ? bits.size() - 1 - position : position);
}

Bits Netlist::Cell::inputs() const {
  Bits all = a;
  all.insert(all.end(), b.begin(), b.end());
  all.insert(all.end(), select.begin(), select.end());
  return all;
}

bool Netlist::Cell::picks_word() const {
  const bool shifts_right = op->shape == Operator::Shape::kSlide || op->type == "$shr";
  return shifts_right && y.size() <= kWordBits && y.size() < a.size() && b.size() < kWordBits;
}

Netlist::Cell Netlist::Cell::slice(std::size_t bit) const {
  Cell part{.op = op, .place = place, .y = {y[bit]}, .a = {a[bit]}, .select = select};
  for (std::size_t i = bit; i < b.size(); i += y.size()) part.b.push_back(b[i]);
  return part;
}

Bits Netlist::new_bits(std::size_t count) {
  Bits bits(count);
  for (Bit& bit : bits) bit = bit_count++;
  return bits;
}

Bits Netlist::add_cell(std::string_view type, std::size_t width, Bits a, Bits b, Bits select) {
  cells.push_back(
      {find_operator(type), {}, new_bits(width), std::move(a), std::move(b), std::move(select)});
  return cells.back().y;
}

const Netlist::Wire* Netlist::port(std::string_view name) const {
  const auto found = std::ranges::find_if(wires, [&](const Wire& wire) {
    return wire.name == name && wire.direction != sim::Net::Direction::kInternal;
  });
  return found == wires.end() ? nullptr : &*found;
}

std::string Netlist::mention(const Bits& bits, std::string_view fallback) const {
  const Wire* wire = bits.empty() ? nullptr : wire_with(*this, bits.front());
  return wire == nullptr ? std::string(fallback) : fmt::format("`{}`", wire->name);
}

std::string Netlist::mention_bit(Bit bit, std::string_view fallback) const {
  const Wire* wire = wire_with(*this, bit);
  if (wire == nullptr || wire->bits.size() == 1) return mention({bit}, fallback);
  const auto position = std::ranges::find(wire->bits, bit) - wire->bits.begin();
  return fmt::format("`{}[{}]`", wire->name, wire->index_at(position));
}

}  // namespace gamechip::hdl
