#include "hdl/vhdl/drivers.hpp"

#include <fmt/core.h>

#include "hdl/vhdl/statements.hpp"

namespace gamechip::hdl::vhdl {
namespace {

bool is_target(const Tokens& statement, std::size_t at) {
  if (at > 0 &&
      !statement[at - 1].is_one_of({";", ":", "begin", "then", "else", "=>", "loop", "select"}))
    return false;
  std::size_t next = at + 1;
  while (statement[next].is_one_of({"(", "."}))
    next = statement[next] == "." ? next + 2 : statement.closing(next) + 1;
  return statement[next] == "<=";
}

}  // namespace

void copy_per_driver(const Project& project, const DesignUnit& unit, std::size_t name,
                     Edits& edits) {
  const Tokens& tokens = unit.body;
  const std::string& original = tokens[name].text;
  if (!tokens[name].is_word() || original.find(kDriverSuffix) != std::string::npos) return;
  std::size_t first = name;
  while (tokens[first - 1] == ",") first -= 2;
  const bool is_variable = tokens[first - 1] == "variable";
  const Declaration declared = read_declaration(tokens.slice(first, tokens.find(name, {";", ")"})));

  const std::string copy = original + std::string(is_variable ? kVariableSuffix : kDriverSuffix);
  std::string declaration = fmt::format("{} {} : {}", is_variable ? "shared variable" : "signal",
                                        copy, declared.subtype.joined());
  if (declared.value.size() > 0 && !is_variable) declaration += " := " + declared.value.joined();

  for (const DesignUnit& architecture : project.units()) {
    if (&architecture != &unit && &project.primary_of(architecture) != &unit) continue;
    for (const Tokens& statement : concurrent_statements(architecture)) {
      const std::size_t count = edits.insertions.size();
      for (std::size_t at = 0; at < statement.size(); ++at)
        if (statement[at] == original && (is_variable || is_target(statement, at)))
          edits.replace(architecture, statement[at], copy);
      if (edits.insertions.size() == count) continue;
      // A block can declare the copy even inside a `generate`.
      edits.wrap(architecture, statement,
                 fmt::format("{}_driver_{} : block {}; begin ", original, statement[0].offset,
                             declaration),
                 " end block;");
    }
  }
}

}  // namespace gamechip::hdl::vhdl
