#include "hdl/vhdl/components.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/vhdl/statements.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

constexpr std::string_view kComponentInfix = "_gamechip_component_";
constexpr std::string_view kLogicPackage = "ieee.std_logic_1164.";

/// The association of a generic or a port; null if the map leaves it out.
const Instance::Association* association_of(std::span<const Instance::Association> map,
                                            const std::string& name, std::size_t position) {
  if (position < map.size() && map[position].formal.size() == 0) return &map[position];
  const auto found = std::ranges::find_if(map, [&](const Instance::Association& each) {
    return equal_ignoring_case(each.formal[0].text, name);
  });
  return found == map.end() ? nullptr : &*found;
}

/// A name that goes by position may be one of VHDL's keywords, such as `out`.
std::string formal_name(const std::string& name, const Instance::Association* association) {
  return association != nullptr && association->formal.size() == 0 ? fmt::format("\\{}\\", name)
                                                                   : name;
}

/// The type of each signal and port that is an `unsigned` or a `signed`, and of each function that
/// makes one.
using NumericTypes = std::map<std::string, std::string>;

NumericTypes numeric_types_in(const Project& project, const DesignUnit& architecture) {
  NumericTypes types;
  for (const char* type : {"unsigned", "signed"})
    types[type] = types[fmt::format("to_{}", type)] = type;
  for (const Declaration& each : signals_of(project.primary_of(architecture), architecture)) {
    if (!each.subtype[0].is_one_of({"unsigned", "signed"})) continue;
    for (const Token& name : each.names) types[name.text] = each.subtype[0].text;
  }
  return types;
}

class ComponentWriter {
 public:
  ComponentWriter(const ModuleHeader& module, const Instance& instance, const NumericTypes& numeric)
      : module_(module), instance_(instance), numeric_(numeric) {}

  std::string declaration(const std::string& name) {
    // A port's range may need a generic that the instance does not map.
    std::vector<std::string> ports;
    for (std::size_t i = 0; i < module_.ports.size(); ++i) {
      const ModuleHeader::Port& port = module_.ports[i];
      if (const auto* association = association_of(instance_.ports, port.name, i))
        ports.push_back(formal_name(port.name, association) + " : " +
                        port_type(port, *association));
    }
    std::vector<std::string> generics;
    for (std::size_t i = 0; i < module_.parameters.size(); ++i) {
      const ModuleHeader::Parameter& parameter = module_.parameters[i];
      if (const auto* association = association_of(instance_.generics, parameter.name, i))
        generics.push_back(parameter.name + " : " + generic_type(parameter, association->actual));
      else if (needed_.contains(i))
        generics.push_back(parameter.name + " : integer := " + parameter.value);
    }
    const auto clause = [](std::string_view keyword, const std::vector<std::string>& list) {
      return list.empty() ? "" : fmt::format("{} ({}); ", keyword, fmt::join(list, "; "));
    };
    return fmt::format(" component {} {}{}end component;", name, clause("generic", generics),
                       clause("port", ports));
  }

 private:
  /// Whether a Verilog expression means the same in VHDL, given the first `count` parameters. Notes
  /// those that it needs.
  bool translates(const std::string& expression, std::size_t count) {
    const auto parameters = std::span(module_.parameters).first(count);
    return !expression.empty() &&
           std::ranges::all_of(tokenize(expression), [&](const Token& token) {
             if (!token.is_word())
               return parse_unsigned(token.text) ||
                      token.is_one_of({"+", "-", "*", "/", "**", "(", ")"});
             const auto found = std::ranges::find_if(parameters, [&](const auto& each) {
               return equal_ignoring_case(each.name, token.text);
             });
             const std::size_t index = found - parameters.begin();
             if (found == parameters.end() ||
                 found->type != ModuleHeader::Parameter::Type::kInteger)
               return false;
             if (needed_.contains(index) || association_of(instance_.generics, found->name, index))
               return true;
             return translates(found->value, index) && needed_.insert(index).second;
           });
  }

  /// An open input is 'Z'. A vector has the type of its actual, and that one's range too if its own
  /// does not translate.
  std::string port_type(const ModuleHeader::Port& port, const Instance::Association& association) {
    using enum ModuleHeader::Port::Mode;
    const bool is_input = port.mode == kIn;
    const char* mode = is_input ? "in" : port.mode == kOut ? "out" : "inout";
    if (port.left.empty())
      return fmt::format("{} {}std_logic{}", mode, kLogicPackage, is_input ? " := 'Z'" : "");
    const auto numeric = numeric_.find(association.actual[0].text);
    std::string type = numeric != numeric_.end()
                           ? fmt::format("{} {}", mode, numeric->second)
                           : fmt::format("{} {}std_logic_vector", mode, kLogicPackage);
    const std::size_t all = module_.parameters.size();
    if (!translates(port.left, all) || !translates(port.right, all)) return type;
    const auto left = parse_unsigned(port.left);
    const auto right = parse_unsigned(port.right);
    const bool ascends = left && (right ? *left < *right : *left <= 1);
    return fmt::format("{}({} {} {}){}", type, port.left, ascends ? "to" : "downto", port.right,
                       is_input ? " := (others => 'Z')" : "");
  }

  /// Verilog has no booleans, and models have "TRUE" and "FALSE" for them. A vendor's component has
  /// `bit` where an entity would have `std_logic`.
  std::string generic_type(const ModuleHeader::Parameter& parameter, const Tokens& actual) const {
    using enum ModuleHeader::Parameter::Type;
    const bool is_quoted = actual.back().kind == Token::Kind::kString;
    const bool is_truth =
        to_upper(parameter.value) == "\"TRUE\"" || to_upper(parameter.value) == "\"FALSE\"";
    if (actual[0].is_one_of({"true", "false"}) || (is_truth && !is_quoted)) return "boolean";
    if (parameter.type == kString) return "string";
    if (parameter.type == kReal) return parse_unsigned(actual.joined()) ? "integer" : "real";
    std::string bit =
        instance_.unit[0] == "entity" ? fmt::format("{}std_logic", kLogicPackage) : "bit";
    if (actual[0].kind == Token::Kind::kNumber && !is_quoted) return "integer";
    if (actual[0].kind == Token::Kind::kCharacter) return bit;
    if (parameter.type == kVector || is_quoted) return bit + "_vector";
    return parameter.type == kBit ? bit : "integer";
  }

  const ModuleHeader& module_;
  const Instance& instance_;
  const NumericTypes& numeric_;
  std::set<std::size_t> needed_;
};

bool sees_component(const Project& project, const DesignUnit& user, const std::string& name) {
  return std::ranges::any_of(project.units(), [&](const DesignUnit& unit) {
    const bool is_used_package =
        unit.kind == DesignUnit::Kind::kPackage &&
        (user.tokens.has(unit.name) || project.primary_of(user).tokens.has(unit.name));
    return (&unit == &user || is_used_package) &&
           std::ranges::adjacent_find(unit.body, [&](const Token& word, const Token& next) {
             return word == "component" && next == name;
           }) != unit.body.end();
  });
}

}  // namespace

Edits declare_components(const Project& project) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    std::map<std::string, bool> is_declared;
    const NumericTypes numeric = numeric_types_in(project, unit);
    for (const Instance& instance : instances_in(unit)) {
      const bool is_direct = instance.unit[0].is_one_of({"entity", "configuration"});
      if (!is_declared.contains(instance.name))
        is_declared[instance.name] = sees_component(project, unit, instance.name);
      if (!is_direct && is_declared[instance.name]) continue;
      if (const ModuleHeader* module = project.verilog_module(instance.name)) {
        const std::string name =
            fmt::format("{}{}{}", instance.name, kComponentInfix, instance.unit[0].offset);
        edits.after(unit, unit.body[0],
                    ComponentWriter(*module, instance, numeric).declaration(name));
        edits.replace(unit, instance.unit, name);
      } else if (instance.unit.size() == 1 &&
                 std::ranges::count(project.units(), instance.name, &DesignUnit::name) > 0) {
        edits.before(unit, instance.unit[0], " entity work.");
      }
    }
  }
  return edits;
}

std::string module_name_of(const std::string& component) {
  return component.substr(0, component.find(kComponentInfix));
}

}  // namespace gamechip::hdl::vhdl
