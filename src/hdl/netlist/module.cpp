#include "hdl/netlist/module.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

using nlohmann::json;

/// Yosys numbers the bits of wires from 2.
constexpr Bit kBitOffset = kFirstWireBit - 2;

Bit constant_bit(char digit) {
  switch (digit) {
    case '0': return kZero;
    case '1': return kOne;
    default: return kUnknown;
  }
}

char digit_of(Bit constant) { return std::string_view("01x").at(constant); }

DesignError unreadable_netlist() {
  return unsupported({}, "Yosys made a netlist that cannot be simulated", "");
}

/// Whether the pins of a cell that will be taken apart are as wide as the rest of it says.
bool has_all_bits(const Module::Cell& cell) {
  const auto has = [&](std::string_view pin, std::string_view count, std::uint64_t each) {
    return cell.bits(count).empty() || cell.bits(pin).size() / cell.bits(count).size() >= each;
  };
  if (cell.type == "$buf") return has("A", cell.output(), 1);
  if (cell.type == "$aldff") return has("D", "Q", 1) && has("AD", "Q", 1);
  if (cell.type != "$mem_v2") return true;
  const std::uint64_t width = cell.number("WIDTH");
  const std::uint64_t address = cell.number("ABITS");
  return std::max(width, cell.number("SIZE")) <= UINT32_MAX && has("RD_DATA", "RD_CLK", width) &&
         has("RD_ADDR", "RD_CLK", address) && has("WR_DATA", "WR_CLK", width) &&
         has("WR_ADDR", "WR_CLK", address);
}

class ModuleReader {
 public:
  explicit ModuleReader(const Translation& source) : source_(source) {}

  Module read(const json& design) && {
    for (const auto& [name, module] : design.at("modules").items()) {
      if (!module.at("attributes").contains("top")) continue;
      module_.name = name;
      for (const auto& [id, wire] : module.at("netnames").items())
        read_wire(id, wire, module.at("ports"));
      for (const auto& [id, cell] : module.at("cells").items()) read_cell(id, cell);
      return std::move(module_);
    }
    throw unreadable_netlist();
  }

 private:
  void read_wire(const std::string& id, const json& entry, const json& ports) {
    Module::Wire wire{.id = id,
                      .name = user_name(id),
                      .place = place_of(entry),
                      .bits = bits_of(entry.at("bits")),
                      .range = {entry.value("offset", 0), entry.value("upto", 0) != 0},
                      .attributes = entry.at("attributes")};
    if (const auto port = ports.find(id); port != ports.end()) {
      using enum sim::Net::Direction;
      wire.direction = port->at("direction") == "output" ? kOutput : kInput;
      wire.is_inout = port->at("direction") == "inout";
    }
    module_.wires.push_back(std::move(wire));
  }

  void read_cell(const std::string& id, const json& entry) {
    Module::Cell cell{.id = id,
                      .name = user_name(id),
                      .type = entry.at("type"),
                      .place = place_of(entry),
                      .parameters = entry.at("parameters"),
                      .attributes = entry.at("attributes")};
    for (const auto& [pin, bits] : entry.at("connections").items()) cell.pins[pin] = bits_of(bits);
    if (!has_all_bits(cell)) throw unreadable_netlist();
    module_.cells.push_back(std::move(cell));
  }

  Bits bits_of(const json& list) {
    spent_ += list.size();
    Bits bits;
    bits.reserve(list.size());
    for (const json& bit : list) {
      if (bit.is_string()) {
        bits.push_back(constant_bit(bit.get_ref<const std::string&>()[0]));
        continue;
      }
      const auto number = bit.get_ref<const json::number_unsigned_t&>();
      if (std::max<std::uint64_t>(spent_, number) > source_.limits.wire_bits)
        throw too_large(source_.limits.wire_bits, "bits of wiring");
      bits.push_back(static_cast<Bit>(number) + kBitOffset);
      module_.bit_count = std::max(module_.bit_count, bits.back() + 1);
    }
    return bits;
  }

  Place place_of(const json& entry) const {
    return source_.place_in(entry.at("attributes").value("src", ""));
  }

  std::string user_name(const std::string& id) const {
    return id.find('$') == std::string::npos ? source_.user_name(id) : "";
  }

  const Translation& source_;
  Module module_;
  std::size_t spent_ = 0;
};

json json_of(const Bits& bits) {
  json list = json::array();
  for (const Bit bit : bits)
    list.push_back(is_constant(bit) ? json(std::string{digit_of(bit)}) : json(bit - kBitOffset));
  return list;
}

}  // namespace

Bits constant_of(std::string_view digits) {
  Bits bits(digits.size());
  std::transform(digits.rbegin(), digits.rend(), bits.begin(), constant_bit);
  return bits;
}

std::string digits_of(const Bits& constant) {
  std::string digits(constant.size(), 'x');
  std::transform(constant.rbegin(), constant.rend(), digits.begin(), digit_of);
  return digits;
}

Bits Module::Wire::initial() const {
  const auto found = attributes.find("init");
  return found == attributes.end() ? Bits{} : constant_of(found->second);
}

const Bits& Module::Cell::bits(std::string_view pin) const {
  static const Bits none;
  const auto found = pins.find(pin);
  return found == pins.end() ? none : found->second;
}

Bits Module::Cell::constant(std::string_view parameter) const {
  const auto found = parameters.find(parameter);
  return found == parameters.end() ? Bits{} : constant_of(found->second);
}

std::uint64_t Module::Cell::number(std::string_view parameter) const {
  const auto found = parameters.find(parameter);
  return found == parameters.end() ? 0 : parse_unsigned(found->second, 2).value_or(0);
}

void Module::Cell::set_number(const std::string& parameter, std::uint64_t value) {
  parameters[parameter] = fmt::format("{:032b}", value);
}

std::string_view Module::Cell::output() const {
  if (type == "$mem_v2") return "RD_DATA";
  return pins.contains("Q") ? "Q" : "Y";
}

Module read_module(std::string_view text, const Translation& source) try {
  return ModuleReader(source).read(json::parse(text));
} catch (const json::exception&) {
  throw unreadable_netlist();
}

std::string to_json(const Module& module) {
  json entry{{"attributes", {{"top", 1}}},
             {"ports", json::object()},
             {"cells", json::object()},
             {"netnames", json::object()}};
  for (const Module::Wire& wire : module.wires) {
    json written{{"bits", json_of(wire.bits)}};
    if (wire.range.lowest != 0) written["offset"] = wire.range.lowest;
    if (wire.range.ascends) written["upto"] = 1;
    (entry["netnames"][wire.id] = written)["attributes"] = wire.attributes;
    if (wire.direction == sim::Net::Direction::kInternal) continue;
    const char* one_way = wire.direction == sim::Net::Direction::kInput ? "input" : "output";
    (entry["ports"][wire.id] = written)["direction"] = wire.is_inout ? "inout" : one_way;
  }
  for (const Module::Cell& cell : module.cells) {
    json& written = entry["cells"][cell.id] = {{"type", cell.type},
                                               {"parameters", cell.parameters},
                                               {"attributes", cell.attributes},
                                               {"connections", json::object()}};
    for (const auto& [pin, bits] : cell.pins) written["connections"][pin] = json_of(bits);
  }
  json design;
  design["modules"][module.name] = std::move(entry);
  return design.dump();
}

DesignError too_large(std::size_t most, std::string_view things) {
  return DesignError(Problem{"limit",
                             {},
                             fmt::format("the design has more than {} {}", most, things),
                             "look for a huge vector or array, or a loop with too many rounds"});
}

}  // namespace gamechip::hdl
