#include "hdl/vhdl/stand_ins.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hdl/vhdl/stand_in_table.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// What tells overloads apart: "ieee.numeric_std.unsigned" is "unsigned", "natural" is "integer".
std::string base_type(std::string_view type) {
  const std::string_view name = split(type, '.').back();
  if (name == "natural" || name == "positive") return "integer";
  return std::string(name == "std_ulogic_vector" ? "std_logic_vector" : name);
}

bool is_operator(std::string_view name) {
  return !tokenize(name)[0].is_word() ||
         Token{.text = std::string(name)}.is_one_of(
             {"abs", "mod", "rem", "and", "or", "nand", "nor", "xnor", "not", "sra"});
}

std::string designator(std::string_view name) {
  return is_operator(name) ? fmt::format("\"{}\"", name) : std::string(name);
}

std::string profile(const StandIn& stand_in, std::string_view name) {
  return fmt::format("{} {}{}{}", designator(name), base_type(stand_in.left),
                     stand_in.right.empty() ? "" : " ", base_type(stand_in.right));
}

/// The profiles of the user's own functions, and the bare names of objects and labels.
std::set<std::string> declared_by_user(const Project& project) {
  std::set<std::string> declared;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i + 1] == ":") declared.insert(tokens[i].text);
      if (tokens[i] != "function") continue;
      std::string text = to_lower(tokens[i + 1].text);
      for (const Declaration& parameter : interface_list(tokens, i + 2)) {
        const Tokens mark = parameter.subtype.slice(0, parameter.subtype.find(0, {"(", "range"}));
        for (const Token& name : parameter.names)
          if (name.is_word()) text += " " + base_type(mark.joined());
      }
      declared.insert(text);
    }
  }
  return declared;
}

bool uses_package(const Tokens& tokens, std::string_view package) {
  for (std::size_t i = 0; i < tokens.size(); ++i)
    if (tokens[i] == package && tokens[i + 2] == "all") return true;
  return package == "numeric_std" && tokens.has("ieee_std_context");
}

bool sees_package(const Project& project, const DesignUnit& unit, std::string_view package) {
  const Tokens& primary = project.primary_of(unit).tokens;
  return package.empty() || uses_package(unit.tokens, package) || uses_package(primary, package) ||
         std::ranges::any_of(project.units(), [&](const DesignUnit& other) {
           return other.kind == DesignUnit::Kind::kContext && uses_package(other.tokens, package) &&
                  (unit.tokens.has(other.name) || primary.has(other.name));
         });
}

bool applies(const StandIn& stand_in, const Project& project, Standard standard) {
  if (stand_in.needs_2008) return standard == Standard::k2008;
  if (stand_in.package.empty() && stand_in.left == "bit_vector")
    return project.mentions("bit_vector") || project.mentions("to_bitvector");
  // These packages put their own meaning in place of the predefined one.
  return stand_in.package != "std_logic_1164" || stand_in.result != "boolean" ||
         !(project.mentions("std_logic_unsigned") || project.mentions("std_logic_signed") ||
           project.mentions("numeric_std_unsigned"));
}

std::string spelled_out(std::string_view pattern, const StandIn& stand_in, std::string_view name) {
  std::string source;
  for (const char c : pattern) {
    switch (c) {
      case '@': source += name; break;
      case '$': source += fmt::format("ieee.{}", stand_in.package); break;
      case '&': source += spelled_out(stand_in.result, stand_in, name); break;
      case '^': source += "ieee.numeric_std"; break;
      case '%':
        source += spelled_out(name == "/=" ? R"(not ^."=")" : R"(^."@")", stand_in, name);
        break;
      default: source += c == '\n' ? ' ' : c;
    }
  }
  return source;
}

std::string source_of(const StandIn& stand_in, std::string_view name) {
  return spelled_out(
      fmt::format(" function {} (l : {}{}{}) return & is {} end;", designator(name), stand_in.left,
                  stand_in.right.empty() ? "" : "; r : ", stand_in.right, stand_in.body),
      stand_in, name);
}

/// A stand-in cannot hide a function that is called by its full name, or from an entity.
void check_reach(const Project& project, const DesignUnit& unit, const StandIn& stand_in,
                 std::string_view name) {
  const Tokens& tokens = unit.body;
  const bool is_entity = unit.kind == DesignUnit::Kind::kEntity;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is_entity && tokens[i].is_one_of({"function", "procedure"}) && tokens.has("begin")) {
      throw unsupported(project.place(unit, tokens[i].line),
                        "a subprogram in an entity declaration is not supported",
                        "move it to the architecture, or to a package");
    }
    if (tokens[i] != stand_in.package || tokens[i + 1] != "." ||
        to_lower(tokens[i + 2].text) != designator(name) || tokens[i + 3] != "(")
      continue;
    // The conversions to an integer go wrong only in the bounds of a slice.
    if (!name.ends_with("_integer") ||
        tokens[tokens.find(i, {"to", "downto", ")", ";"})].is_one_of({"to", "downto"})) {
      throw unsupported(
          project.place(unit, tokens[i].line),
          fmt::format("calling `{}` by its full name is not supported", name),
          fmt::format("write `use ieee.{}.all;`, and call it by its own name", stand_in.package));
    }
  }
}

}  // namespace

std::vector<Insertion> stand_ins(const Project& project, Standard standard) {
  const std::set<std::string> declared = declared_by_user(project);
  std::vector<Insertion> insertions;
  for (const DesignUnit& unit : project.units()) {
    for (const StandIn& stand_in : stand_in_table()) {
      if (!applies(stand_in, project, standard)) continue;
      for (const std::string_view name : split(stand_in.names, ' ')) {
        if (!unit.body.has(name) && !unit.body.has(designator(name))) continue;
        check_reach(project, unit, stand_in, name);
        if (unit.is_secondary() && unit.body[0] == "is" &&
            sees_package(project, unit, stand_in.package) &&
            !declared.contains(std::string(name)) && !declared.contains(profile(stand_in, name)))
          insertions.push_back({unit.file, unit.body[0].end(), source_of(stand_in, name)});
      }
    }
  }
  return insertions;
}

}  // namespace gamechip::hdl::vhdl
