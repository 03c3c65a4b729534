#include "hdl/vhdl/port_conversions.hpp"

#include <fmt/core.h>

namespace gamechip::hdl::vhdl {
namespace {

/// The types that each function's overloads return.
using Results = std::map<std::string, std::set<std::string>>;

/// Lists the user's functions, and those of the IEEE packages that change one argument's bits.
Results functions_in(const Project& project) {
  Results results{{"to_integer", {"integer"}}, {"conv_integer", {"integer"}}};
  for (const std::string gate : {"and", "nand", "or", "nor", "xor", "xnor"})
    results[gate + "_reduce"] = {"ieee.std_logic_1164.std_ulogic"};
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i] != "function" || tokens[i + 2] != "(") continue;
      const std::size_t type = tokens.closing(i + 2) + 2;
      results[tokens[i + 1].text].insert(
          tokens.slice(type, tokens.find(type, {"is", ";"})).joined());
    }
  }
  return results;
}

/// The name in `f(a)` or `work.tools.f(a)`; empty if the tokens have another form.
std::string called_name(const Tokens& tokens) {
  std::size_t name = 0;
  while (tokens[name + 1] == ".") name += 2;
  const bool is_call = tokens[name + 1] == "(" && tokens.closing(name + 1) + 1 == tokens.size();
  const bool has_one_argument = tokens.find(name + 2, {","}) == tokens.size();
  return is_call && has_one_argument ? tokens[name].text : "";
}

}  // namespace

std::vector<Insertion> port_conversions_as_expressions(const Project& project) {
  const Results functions = functions_in(project);
  std::vector<Insertion> insertions;
  const auto mend = [&](const DesignUnit& unit, const Tokens& association) {
    const std::size_t arrow = association.find(0, {"=>"});
    const bool is_named = arrow < association.size();
    const std::string on_left = is_named ? called_name(association.slice(0, arrow)) : "";
    if (functions.contains(on_left)) {
      throw unsupported(project.place(unit, association[0].line),
                        fmt::format("calling `{}` on the left of `=>` is not supported", on_left),
                        "connect the port to a signal of its own type, and convert that signal");
    }
    const Tokens actual = association.slice(is_named ? arrow + 1 : 0, association.size());
    const auto function = functions.find(called_name(actual));
    if (function == functions.end()) return;
    if (function->second.size() > 1) {
      throw unsupported(project.place(unit, actual[0].line),
                        fmt::format("calling the overloaded `{}` in a port map is not supported",
                                    function->first),
                        "assign its result to a signal, and connect that");
    }
    insertions.push_back({unit.file, actual[0].offset, *function->second.begin() + "'("});
    insertions.push_back({unit.file, actual[actual.size() - 1].end(), ")"});
  };

  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i] != "port" || tokens[i + 1] != "map") continue;
      const Tokens list = tokens.slice(i + 3, tokens.closing(i + 2));
      for (std::size_t at = 0; at < list.size(); at = list.find(at, {","}) + 1)
        mend(unit, list.slice(at, list.find(at, {","})));
    }
  }
  return insertions;
}

}  // namespace gamechip::hdl::vhdl
