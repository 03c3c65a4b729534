#include "hdl/netlist/preparation.hpp"

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

constexpr const char* kRegisterAttribute = "gamechip_register";
constexpr std::size_t kBoundBits = 32;

/// Such as "[0][1]", for each word of an array from the left; none if the wire is no array.
std::vector<std::string> indexes_of(const Module::Wire& wire) {
  const auto attribute = wire.attributes.find(
      fmt::format("{}{}", Translation::kBoundsAttribute, wire.id.substr(wire.id.rfind('.') + 1)));
  if (attribute == wire.attributes.end()) return {};
  const auto bound = [&](std::size_t offset) -> std::int64_t {
    const auto bits = parse_unsigned(attribute->second.substr(offset, kBoundBits), 2);
    return static_cast<std::int32_t>(bits.value_or(0));
  };
  std::vector<std::string> indexes{""};
  for (std::size_t at = 0; at + 2 * kBoundBits <= attribute->second.size(); at += 2 * kBoundBits) {
    const std::int64_t left = bound(at);
    const std::int64_t step = left < bound(at + kBoundBits) ? 1 : -1;
    const auto count = static_cast<std::size_t>((bound(at + kBoundBits) - left) * step + 1);
    if (wire.bits.empty() || wire.bits.size() % (indexes.size() * count) != 0) return {};
    std::vector<std::string> longer;
    for (const std::string& outer : indexes) {
      for (std::size_t i = 0; i < count; ++i)
        longer.push_back(fmt::format("{}[{}]", outer, left + step * static_cast<std::int64_t>(i)));
    }
    indexes = std::move(longer);
  }
  return indexes;
}

Bits slice(const Bits& bits, std::size_t first, std::size_t count) {
  if (first + count > bits.size()) return {};
  const auto part = std::span(bits).subspan(first, count);
  return {part.begin(), part.end()};
}

/// Makes a flip-flop of that type from some of the bits of `load`, which `part` has as its pins.
Module::Cell complete_part(Module::Cell part, const std::string& type, const Module::Cell& load) {
  part.id = load.id + type;
  part.type = type;
  part.place = load.place;
  part.attributes = load.attributes;
  part.pins["CLK"] = load.bits("CLK");
  part.parameters["CLK_POLARITY"] = digits_of(load.constant("CLK_POLARITY"));
  part.set_number("WIDTH", part.bits("Q").size());
  if (type == "$adff") part.parameters["ARST_VALUE"] = digits_of(part.bits("AD"));
  if (type != "$aldff") part.pins.erase("AD");
  if (type == "$dff") return part;
  const std::string control = type == "$adff" ? "ARST" : "ALOAD";
  part.pins[control] = load.bits("ALOAD");
  part.parameters[control + "_POLARITY"] = digits_of(load.constant("ALOAD_POLARITY"));
  return part;
}

}  // namespace

void split_arrays(Module& module) {
  std::vector<Module::Wire> wires;
  for (Module::Wire& whole : module.wires) {
    const std::vector<std::string> indexes = indexes_of(whole);
    if (indexes.empty() || whole.name.empty() ||
        whole.direction != sim::Net::Direction::kInternal) {
      wires.push_back(std::move(whole));
      continue;
    }
    const Bits initial = whole.initial();
    const std::size_t width = whole.bits.size() / indexes.size();
    std::size_t first = whole.bits.size();
    for (const std::string& index : indexes) {
      first -= width;
      Module::Wire& word = wires.emplace_back(Module::Wire{
          whole.id + index, whole.name + index, whole.place, slice(whole.bits, first, width)});
      word.is_local = whole.is_local;
      word.attributes["src"] = whole.attributes["src"];
      if (!initial.empty()) word.attributes["init"] = digits_of(slice(initial, first, width));
    }
  }
  module.wires = std::move(wires);
}

void keep_named_wires(Module& module) {
  std::vector<bool> is_stored(module.bit_count);
  for (const Module::Cell& cell : module.cells) {
    for (const Bit bit : cell.bits("Q")) is_stored[bit] = true;
  }
  const auto is_hidden = [](const Module::Wire& wire) {
    return wire.name.empty() && wire.direction == sim::Net::Direction::kInternal;
  };
  std::erase_if(module.wires, [&](const Module::Wire& wire) {
    return is_hidden(wire) && !wire.attributes.contains("init");
  });
  for (Module::Wire& wire : module.wires) {
    if (is_hidden(wire)) {
      wire.id.insert(0, "$");
      continue;
    }
    wire.attributes["keep"] = "1";
    if (std::ranges::any_of(wire.bits, [&](Bit bit) { return is_stored[bit]; }))
      wire.attributes[kRegisterAttribute] = "1";
  }
}

bool is_register(const Module::Wire& wire) { return wire.attributes.contains(kRegisterAttribute); }

void simplify_loads(Module& module) {
  std::vector<Module::Cell> cells;
  for (Module::Cell& cell : module.cells) {
    if (cell.type != "$aldff") {
      cells.push_back(std::move(cell));
      continue;
    }
    std::map<std::string, Module::Cell> parts;
    for (std::size_t i = 0; i < cell.bits("Q").size(); ++i) {
      const Bit value = cell.bits("AD").at(i);
      const char* loading = is_constant(value) ? "$adff" : "$aldff";
      Module::Cell& part = parts[value == cell.bits("Q")[i] ? "$dff" : loading];
      for (const char* pin : {"Q", "D", "AD"}) part.pins[pin].push_back(cell.bits(pin).at(i));
    }
    for (auto& [type, part] : parts) cells.push_back(complete_part(std::move(part), type, cell));
  }
  module.cells = std::move(cells);
}

}  // namespace gamechip::hdl
