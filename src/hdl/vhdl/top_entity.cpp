#include "hdl/vhdl/top_entity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/vhdl/operands.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

using GenericType = ModuleHeader::Parameter::Type;

GenericType type_of_generic(const Tokens& subtype) {
  const Token& type = subtype[0];
  if (type == "real") return GenericType::kReal;
  if (type == "string") return GenericType::kString;
  if (type == "boolean") return GenericType::kBoolean;
  if (type.is_one_of({"bit", "std_logic", "std_ulogic"})) return GenericType::kBit;
  return type.text.ends_with("_vector") || type.is_one_of({"signed", "unsigned"})
             ? GenericType::kVector
             : GenericType::kInteger;
}

/// Verilog's parameters have any width, so the bits are fitted to a range of plain numbers.
std::string fitted(std::string bits, const Tokens& subtype) {
  const auto left = parse_unsigned(subtype[2].text);
  const auto right = parse_unsigned(subtype[4].text);
  if (subtype.size() != 6 || !left || !right) return bits;
  constexpr std::uint64_t kWidest = 1 << 16;
  const std::size_t width =
      std::min(std::max(*left, *right) - std::min(*left, *right), kWidest) + 1;
  bits.insert(0, width, '0');
  return bits.substr(bits.size() - width);
}

std::string generic_value(const std::string& printed, const Tokens& subtype) {
  switch (type_of_generic(subtype)) {
    case GenericType::kBoolean: return printed == "0" ? "false" : "true";
    case GenericType::kBit: return printed.ends_with('1') ? "'1'" : "'0'";
    case GenericType::kVector: return fmt::format("\"{}\"", fitted(printed, subtype));
    case GenericType::kString: return fmt::format("\"{}\"", printed);
    default: return printed;
  }
}

bool is_array(const Project& project, const Tokens& subtype, int depth = 0) {
  constexpr int kDeepest = 20;
  if (subtype[1] == "(" || subtype[0] == "array") return true;
  for (const DesignUnit& unit : project.units()) {
    if (unit.kind != DesignUnit::Kind::kPackage || depth == kDeepest) continue;
    const Tokens& tokens = unit.body;
    for (std::size_t at = 0; (at = tokens.find(at + 1, {"type", "subtype"})) < tokens.size();) {
      if (tokens[at + 1] == subtype[0].text && tokens[at + 3] != "(")
        return is_array(project, tokens.slice(at + 3, tokens.size()), depth + 1);
    }
  }
  return false;
}

std::string bound_signal(std::string_view side, std::string_view port) {
  return fmt::format("gamechip_{}_{}", side, port);
}

}  // namespace

ModuleHeader header_of(const DesignUnit& entity) {
  using enum ModuleHeader::Port::Mode;
  ModuleHeader header{.name = entity.name};
  for (const Declaration& generic : generics_of(entity))
    for (const Token& name : generic.names)
      if (name.is_word())
        header.parameters.push_back({name.text, type_of_generic(generic.subtype), ""});
  for (const Declaration& port : ports_of(entity)) {
    const auto mode = port.mode == "in" ? kIn : port.mode == "inout" ? kInout : kOut;
    for (const Token& name : port.names)
      if (name.is_word()) header.ports.push_back({.name = plain_name(name.text), .mode = mode});
  }
  return header;
}

Edits set_generics(const Project& project, const std::map<std::string, std::string>& values) {
  Edits edits;
  const DesignUnit& entity = project.units().front();
  if (values.empty()) return edits;
  std::vector<std::string> list;
  for (const Declaration& generic : generics_of(entity)) {
    for (const Token& name : generic.names) {
      if (!name.is_word()) continue;
      const auto given = values.find(name.text);
      const std::string value = given != values.end()
                                    ? generic_value(given->second, generic.subtype)
                                    : generic.value.joined();
      list.push_back(fmt::format("{} : {}{}{}", name.text, generic.subtype.joined(),
                                 value.empty() ? "" : " := ", value));
    }
  }
  edits.replace(entity, entity.body.inside(2), fmt::format("{}", fmt::join(list, "; ")));
  return edits;
}

std::vector<Insertion> bounds_as_signals(const Project& project) {
  const DesignUnit& entity = project.units().front();
  std::string signals;
  for (const Declaration& port : ports_of(entity)) {
    if (!is_array(project, port.subtype)) continue;
    for (const Token& name : port.names)
      for (const std::string_view side : {"left", "right"})
        if (name.is_word()) {
          signals += fmt::format(" signal {} : integer := {}'{};",
                                 bound_signal(side, plain_name(name.text)), name.text, side);
        }
  }
  Edits edits;
  for (const DesignUnit& unit : project.units())
    if (unit.is_secondary() && unit.name == entity.name) edits.after(unit, unit.body[0], signals);
  return std::move(edits.insertions);
}

void describe_ports(Module& top, const Project& project) {
  std::map<std::string, std::int32_t> integers;
  for (const Gate& gate : top.gates) {
    const Gate* initial = gate.kind == "$isignal" ? top.driver(gate.inputs.at(1)) : nullptr;
    if (initial != nullptr && gate.width() == 32) integers[gate.name] = constant_integer(*initial);
  }
  const std::vector<ModuleHeader::Port> declared = header_of(project.units().front()).ports;
  for (std::vector<Module::Port>* ports : {&top.inputs, &top.outputs}) {
    for (Module::Port& port : *ports) {
      // Each field of a record is a port of its own.
      const std::string name = port.name.substr(0, port.name.find('.'));
      port.rank = std::ranges::find(declared, name, &ModuleHeader::Port::name) - declared.begin();
      if (!integers.contains(bound_signal("left", port.name))) continue;
      const std::int32_t left = integers[bound_signal("left", port.name)];
      const std::int32_t right = integers[bound_signal("right", port.name)];
      if (std::cmp_equal(std::abs(std::int64_t{left} - right) + 1, port.net.width))
        port.bounds = {left, right};
    }
  }
}

}  // namespace gamechip::hdl::vhdl
