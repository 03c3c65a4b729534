#include "hdl/netlist/module.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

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

  /// Each wire and cell is taken as soon as it is parsed, since a tree of them all would need
  /// several times the memory.
  Module read(std::string_view text) && {
    constexpr int kDepthOfParts = 4;  // As in modules, NAME, cells, ID.
    std::array<std::string, kDepthOfParts + 1> path;
    std::map<std::string, Module> modules;
    const json rest = json::parse(text, [&](int depth, json::parse_event_t event, json& value) {
      if (event == json::parse_event_t::key && depth <= kDepthOfParts) path.at(depth) = value;
      if (event != json::parse_event_t::object_end || depth != kDepthOfParts) return true;
      if (path[3] == "netnames") modules[path[2]].wires.push_back(read_wire(path[4], value));
      if (path[3] == "cells") modules[path[2]].cells.push_back(read_cell(path[4], value));
      return path[3] == "ports";
    });
    for (const auto& [name, entry] : rest.at("modules").items()) {
      if (!entry.at("attributes").contains("top")) continue;
      Module& module = modules[name];
      module.name = name;
      module.bit_count = bit_count_;
      std::ranges::sort(module.wires, {}, &Module::Wire::id);
      std::ranges::sort(module.cells, {}, &Module::Cell::id);
      for (Module::Wire& wire : module.wires) set_direction(wire, entry.at("ports"));
      return std::move(module);
    }
    throw unreadable_netlist();
  }

 private:
  Module::Wire read_wire(const std::string& id, const json& entry) {
    return {.id = id,
            .name = user_name(id),
            .place = place_of(entry),
            .bits = bits_of(entry.at("bits")),
            .range = {entry.value("offset", 0), entry.value("upto", 0) != 0},
            .attributes = entry.at("attributes")};
  }

  static void set_direction(Module::Wire& wire, const json& ports) {
    const auto port = ports.find(wire.id);
    if (port == ports.end()) return;
    using enum sim::Net::Direction;
    wire.direction = port->at("direction") == "output" ? kOutput : kInput;
    wire.is_inout = port->at("direction") == "inout";
  }

  Module::Cell read_cell(const std::string& id, const json& entry) {
    Module::Cell cell{.id = id,
                      .name = user_name(id),
                      .type = entry.at("type"),
                      .place = place_of(entry),
                      .parameters = entry.at("parameters"),
                      .attributes = entry.at("attributes")};
    for (const auto& [pin, bits] : entry.at("connections").items()) cell.pins[pin] = bits_of(bits);
    if (!has_all_bits(cell)) throw unreadable_netlist();
    return cell;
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
      bit_count_ = std::max(bit_count_, bits.back() + 1);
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
  Bit bit_count_ = kFirstWireBit;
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
  return ModuleReader(source).read(text);
} catch (const json::exception&) {
  throw unreadable_netlist();
}

std::string to_json(const Module& module) {
  // Each part is written by itself, for the same reason that it is read so.
  std::string ports;
  std::string cells;
  std::string wires;
  const auto add = [](std::string& members, const std::string& name, const json& value) {
    members.append(members.empty() ? "" : ",")
        .append(json(name).dump())
        .append(":")
        .append(value.dump());
  };
  for (const Module::Wire& wire : module.wires) {
    json written;
    written["bits"] = json_of(wire.bits);
    if (wire.range.lowest != 0) written["offset"] = wire.range.lowest;
    if (wire.range.ascends) written["upto"] = 1;
    if (wire.direction != sim::Net::Direction::kInternal) {
      const char* one_way = wire.direction == sim::Net::Direction::kInput ? "input" : "output";
      json port = written;
      port["direction"] = wire.is_inout ? "inout" : one_way;
      add(ports, wire.id, port);
    }
    written["attributes"] = wire.attributes;
    add(wires, wire.id, written);
  }
  for (const Module::Cell& cell : module.cells) {
    json written;
    written["type"] = cell.type;
    written["parameters"] = cell.parameters;
    written["attributes"] = cell.attributes;
    json& connections = written["connections"] = json::object();
    for (const auto& [pin, bits] : cell.pins) connections[pin] = json_of(bits);
    add(cells, cell.id, written);
  }
  return fmt::format(R"({{"modules":{{{}:{{"attributes":{{"top":1}},)"
                     R"("cells":{{{}}},"netnames":{{{}}},"ports":{{{}}}}}}}}})",
                     json(module.name).dump(), cells, wires, ports);
}

DesignError too_large(std::size_t most, std::string_view things) {
  return DesignError(Problem{"limit",
                             {},
                             fmt::format("the design has more than {} {}", most, things),
                             "look for a huge vector or array, or a loop with too many rounds"});
}

}  // namespace gamechip::hdl
