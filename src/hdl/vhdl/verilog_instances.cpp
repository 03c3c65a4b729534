#include "hdl/vhdl/verilog_instances.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/vhdl/components.hpp"
#include "hdl/vhdl/operands.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

using ParameterType = ModuleHeader::Parameter::Type;

/// An added port is named by this, a letter for its form, `_` and the generic.
constexpr std::string_view kGenericPrefix = "gamechip_";

/// A string or a vector gets one more element, since it may be empty or a wide constant.
std::string ports_for(const std::string& generic, const Tokens& subtype) {
  const Token& type = subtype[subtype.find(0, {"(", "range"}) - 1];
  std::string_view pattern = "; {0}v_{1} : in {2} := {1}";
  if (type == "time") return "";
  if (type.is_one_of({"integer", "natural", "positive"}))
    pattern = "; {0}i_{1} : in integer := {1}";
  if (type == "boolean") pattern = "; {0}b_{1} : in boolean := {1}";
  if (type == "string") pattern = "; {0}s_{1} : in string(1 to {1}'length + 1) := {1} & ' '";
  if (type.text.ends_with("_vector") || type.is_one_of({"signed", "unsigned"}))
    pattern = "; {0}p_{1} : in {3}(0 to {1}'length) := {1} & '1'";
  if (type == "real") {
    pattern =
        "; {0}r_{1} : in integer := integer({1})"
        "; {0}f_{1} : in integer := integer(({1} - real(integer({1}))) * 1.0e9)";
  }
  return fmt::format(fmt::runtime(pattern), kGenericPrefix, generic, subtype.joined(),
                     subtype.slice(0, subtype.find(0, {"("})).joined());
}

std::string string_literal(std::string_view bits) {
  std::string text;
  for (; bits.size() >= 8; bits.remove_prefix(8)) {
    const auto code = static_cast<char>(parse_unsigned(bits.substr(0, 8), 2).value_or(' '));
    if (code == '"' || code == '\\') text += '\\';
    text += code >= ' ' && code <= '~' ? code : '?';
  }
  return fmt::format("\"{}\"", text);
}

template <class Item>
const Item* find_in_any_case(const std::vector<Item>& items, std::string_view name) {
  const auto found = std::ranges::find_if(
      items, [&](const Item& item) { return equal_ignoring_case(item.name, name); });
  return found == items.end() ? nullptr : &*found;
}

/// ISE gives a primitive its settings as attributes with text, such as `INIT` is "2812".
std::optional<std::string> setting_from(std::string_view text, ParameterType type) {
  if (type == ParameterType::kString) return fmt::format("\"{}\"", text);
  if (type == ParameterType::kBit && (text == "S" || text == "R")) text = text == "S" ? "1" : "0";
  const bool is_number = type == ParameterType::kInteger || type == ParameterType::kReal;
  if (text.empty() ||
      text.find_first_not_of(is_number ? "0123456789.-" : "0123456789abcdefABCDEF") !=
          std::string_view::npos)
    return {};
  return is_number ? std::string(text) : fmt::format("{}'h{}", 4 * text.size(), text);
}

/// The text of each attribute, by the label and then the attribute's name.
using LabelAttributes = std::map<std::string, std::map<std::string, std::string>>;

LabelAttributes label_attributes(const DesignUnit& unit) {
  LabelAttributes attributes;
  const Tokens& tokens = unit.body;
  for (std::size_t at = 0; (at = tokens.find(at + 1, {"attribute"})) < tokens.size();) {
    const std::size_t colon = tokens.find(at, {":"});
    const Token& value = tokens[colon + 3];
    if (tokens[colon + 1] != "label" || value.kind != Token::Kind::kString) continue;
    for (const Token& label : tokens.slice(at + 3, colon))
      attributes[label.text][tokens[at + 1].text] = value.text.substr(1, value.text.size() - 2);
  }
  return attributes;
}

class InstanceBinder {
 public:
  InstanceBinder(const Module& parent, Gate& gate, const ModuleHeader& module)
      : parent_(parent), gate_(gate), module_(module) {}

  void bind(const std::map<std::string, std::string>& attributes) {
    gate_.kind = module_.name;
    gate_.is_verilog = true;
    const std::vector<std::string> names = std::exchange(gate_.port_names, {});
    const std::vector<Net> inputs = std::exchange(gate_.inputs, {});
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Gate* source = parent_.driver(inputs[i]);
      const std::string bits = source == nullptr ? "" : constant_bits(*source).value_or("");
      if (names[i].starts_with(kGenericPrefix) && !bits.empty()) {
        read_generic(names[i].substr(kGenericPrefix.size()), *source, bits);
      } else if (bits.empty() || bits.find_first_not_of('z') != std::string::npos) {
        gate_.inputs.push_back(inputs[i]);
        add_port(names[i]);
      }
    }
    for (std::size_t i = 0; i < gate_.outputs.size(); ++i) {
      const ModuleHeader::Port* port = add_port(names.at(inputs.size() + i));
      if (port != nullptr && port->mode != ModuleHeader::Port::Mode::kOut)
        gate_.inouts.insert(gate_.outputs[i].id);
    }
    for (const auto& [name, text] : attributes) {
      const ModuleHeader::Parameter* parameter = find_in_any_case(module_.parameters, name);
      if (parameter == nullptr) continue;
      if (const auto value = setting_from(text, parameter->type)) values_[parameter->name] = *value;
    }
    for (const auto& [name, value] : values_)
      gate_.overrides.push_back(fmt::format(".{}({})", escaped(name), value));
  }

 private:
  /// A name that the module lacks is left for slang to report.
  const ModuleHeader::Port* add_port(const std::string& name) {
    const ModuleHeader::Port* port = find_in_any_case(module_.ports, name);
    gate_.port_names.push_back(port != nullptr ? port->name : name);
    return port;
  }

  void read_generic(const std::string& port, const Gate& constant, std::string_view bits) {
    const std::string name = port.substr(2);
    const ModuleHeader::Parameter* parameter = find_in_any_case(module_.parameters, name);
    const bool takes_text = parameter != nullptr && parameter->type == ParameterType::kString;
    std::string& value = values_[parameter != nullptr ? parameter->name : name];
    switch (port[0]) {
      case 'i':
      case 'r': value = std::to_string(constant_integer(constant)); break;
      case 'f':
        value = fmt::format("{:.9f}", std::stod(value) + constant_integer(constant) / 1e9);
        break;
      case 's': value = string_literal(bits.substr(0, bits.size() - 8)); break;
      case 'p': value = literal(bits.substr(0, bits.size() - 1)); break;
      case 'b': value = !takes_text ? literal(bits) : bits == "1" ? "\"TRUE\"" : "\"FALSE\""; break;
      default: value = literal(bits);
    }
  }

  const Module& parent_;
  Gate& gate_;
  const ModuleHeader& module_;
  std::map<std::string, std::string> values_;
};

}  // namespace

std::vector<Insertion> generics_as_ports(const Project& project) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t at = 0; (at = tokens.find(at + 1, {"component"})) < tokens.size();) {
      const std::size_t generics = at + (tokens[at + 2] == "is" ? 4 : 3);
      if (tokens[generics - 1] != "generic" || tokens[generics] != "(" ||
          project.verilog_module(module_name_of(tokens[at + 1].text)) == nullptr)
        continue;
      const std::size_t ports = tokens.closing(generics) + 3;
      if (tokens[ports - 1] != "port") continue;
      for (const Declaration& generic : interface_list(tokens, generics))
        for (const Token& name : generic.names)
          if (name.is_word())
            edits.before(unit, tokens[tokens.closing(ports)],
                         ports_for(name.text, generic.subtype));
    }
  }
  return std::move(edits.insertions);
}

void bind_verilog_instances(std::span<Module> modules, const Project& project) {
  std::map<const DesignUnit*, LabelAttributes> attributes;
  for (Module& parent : modules) {
    for (Gate& gate : parent.gates) {
      const ModuleHeader* module =
          gate.is_built_in() ? nullptr : project.verilog_module(module_name_of(gate.kind));
      if (module == nullptr) continue;
      const DesignUnit* unit = project.unit_at(gate.position);
      if (unit != nullptr && !attributes.contains(unit)) attributes[unit] = label_attributes(*unit);
      const std::string label = gate.name.substr(gate.name.rfind('.') + 1);
      InstanceBinder(parent, gate, *module).bind(attributes[unit][label]);
    }
  }
}

}  // namespace gamechip::hdl::vhdl
