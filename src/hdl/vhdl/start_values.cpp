#include "hdl/vhdl/start_values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::hdl::vhdl {
namespace {

/// The types that may start at something other than all zeros.
class OddTypes {
 public:
  explicit OddTypes(const Project& project) {
    // A type may be built on one in a unit that comes later.
    for (std::size_t known = 0; known != names_.size();) {
      known = names_.size();
      for (const DesignUnit& unit : project.units()) learn(unit.body);
    }
  }

  bool include(const Tokens& definition) const {
    for (std::size_t i = 0; i < definition.size(); ++i) {
      if (names_.contains(definition[i].text) && definition[i + 1] != "range") return true;
      const bool from_zero = definition[i + 1] == "0" && definition[i + 2] == "to";
      if (definition[i] == "range" && definition[i - 1] != "'" && definition[i + 1] != "<>" &&
          !from_zero)
        return true;
    }
    return false;
  }

  bool is_composite(const Tokens& subtype) const {
    return std::ranges::any_of(
        subtype, [&](const Token& token) { return composites_.contains(token.text); });
  }

 private:
  void learn(const Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (!tokens[i].is_one_of({"type", "subtype"}) || tokens[i + 2] != "is") continue;
      const bool is_record = tokens[i + 3] == "record";
      const Tokens definition = tokens.slice(i + 3, tokens.find(i, {is_record ? "end" : ";"}));
      if (!include(definition)) continue;
      names_.insert(tokens[i + 1].text);
      if (is_record || definition[0] == "array" || is_composite(definition))
        composites_.insert(tokens[i + 1].text);
    }
  }

  std::set<std::string> names_{"integer", "positive", "integer_vector"};
  std::set<std::string> composites_{"integer_vector"};
};

std::string leftmost_value(const Tokens& subtype) {
  const std::size_t range = subtype.find(0, {"range"});
  if (range == subtype.size()) return subtype.joined() + "'left";
  const std::size_t direction = subtype.find(range, {"to", "downto"});
  if (direction < subtype.size()) return subtype.slice(range + 1, direction).joined();
  const bool reversed = subtype[subtype.size() - 1] == "reverse_range";
  return subtype.slice(range + 1, subtype.size() - 1).joined() + (reversed ? "right" : "left");
}

/// Within a function, GHDL does know how a variable starts. GHDL 2.0 crashes on two subtypes that
/// only rename one record, so one is declared only for a constraint.
std::string start_function(const std::string& name, const Tokens& subtype) {
  const bool is_constrained = subtype.has("(") || subtype.has("range");
  const std::string type = is_constrained ? name + "_t" : subtype.joined();
  return (is_constrained ? fmt::format("subtype {} is {}; ", type, subtype.joined()) : "") +
         fmt::format("function {0} return {1} is variable v : {1}; begin return v; end; ", name,
                     type);
}

class StartValues {
 public:
  explicit StartValues(const Project& project) : odd_(project) {}

  void add_ports(const DesignUnit& entity) {
    for (const Declaration& port : ports_of(entity))
      if (port.mode != "in" && needs_value(port) && !odd_.is_composite(port.subtype))
        give(entity, port, leftmost_value(port.subtype));
  }

  void add_objects(const DesignUnit& architecture) {
    const Tokens& tokens = architecture.body;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i] == "(") i = tokens.closing(i);  // Parameters are no objects of their own.
      if (!tokens[i].is_one_of({"signal", "variable"}) || tokens[i - 1] == ":") continue;
      const Declaration object = read_declaration(tokens.slice(i + 1, tokens.size()));
      // GHDL 2.0 crashes on a shared variable that has no initial value.
      const bool is_shared = tokens[i - 1] == "shared" && !object.has_value;
      if (!needs_value(object) && !is_shared) continue;
      if (needs_value(object) && !odd_.is_composite(object.subtype)) {
        give(architecture, object, leftmost_value(object.subtype));
        continue;
      }
      const std::string name = fmt::format("gamechip_start_{}", insertions_.size());
      const std::size_t first = tokens[i - 1] == "shared" ? i - 1 : i;
      insertions_.push_back(
          {architecture.file, tokens[first].offset, start_function(name, object.subtype)});
      give(architecture, object, name);
    }
  }

  std::vector<Insertion> take() { return std::move(insertions_); }

 private:
  bool needs_value(const Declaration& object) const {
    return !object.has_value && odd_.include(object.subtype);
  }

  void give(const DesignUnit& unit, const Declaration& object, const std::string& value) {
    const Token& last = object.subtype[object.subtype.size() - 1];
    insertions_.push_back({unit.file, last.end(), " := " + value});
  }

  OddTypes odd_;
  std::vector<Insertion> insertions_;
};

}  // namespace

std::vector<Insertion> start_values(const Project& project) {
  StartValues values(project);
  for (const DesignUnit& unit : project.units()) {
    if (unit.kind == DesignUnit::Kind::kEntity) values.add_ports(unit);
    if (unit.kind == DesignUnit::Kind::kArchitecture) values.add_objects(unit);
  }
  return values.take();
}

}  // namespace gamechip::hdl::vhdl
