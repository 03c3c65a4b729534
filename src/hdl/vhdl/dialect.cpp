#include "hdl/vhdl/dialect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hdl/vhdl/statements.hpp"

namespace gamechip::hdl::vhdl {
namespace {

bool is_new_keyword_as_name(const Tokens& tokens, std::size_t at) {
  const Token& word = tokens[at];
  const Token& before = tokens[at - 1];
  const Token& next = tokens[at + 1];
  if (word == "context") return before != "end" && !tokens[at + 2].is_one_of({".", "is"});
  if (word == "protected") return !before.is_one_of({"is", "end"});
  if (word == "parameter") return !tokens[at - 2].is_one_of({"function", "procedure"});
  if (word == "default") return next != "clock";
  return word.is_one_of({"assume", "assume_guarantee", "cover", "fairness", "force", "inherit",
                         "property", "release", "restrict", "restrict_guarantee", "sequence",
                         "strong", "vmode", "vprop", "vunit"});
}

/// The index of the `all` of each `use ieee.PACKAGE.all`.
std::vector<std::size_t> uses_of(const DesignUnit& unit, std::string_view package) {
  std::vector<std::size_t> uses;
  for (std::size_t at = 0; at < unit.tokens.size(); ++at)
    if (unit.tokens[at] == "all" && unit.tokens[at - 2] == package) uses.push_back(at);
  return uses;
}

/// `family` is an entity with its architectures, or a package with its body.
void choose_in_family(const std::vector<const DesignUnit*>& family, Edits& edits) {
  const auto mentions = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(family, [&](const DesignUnit* unit) {
      return std::ranges::any_of(unit->tokens,
                                 [&](const Token& token) { return token.is_one_of(words); });
    });
  };
  if (!mentions({"numeric_std"}) || !mentions({"std_logic_arith"}) ||
      !mentions({"signed", "unsigned"}))
    return;
  const bool keeps_arith =
      mentions({"conv_integer", "conv_signed", "conv_unsigned", "conv_std_logic_vector"}) &&
      !mentions({"to_integer", "to_signed", "to_unsigned", "resize", "shift_left", "shift_right"});

  for (const DesignUnit* unit : family) {
    const Tokens& tokens = unit->tokens;
    if (keeps_arith) {
      for (const std::size_t all : uses_of(*unit, "numeric_std"))
        edits.replace(*unit, tokens[all - 2], "std_logic_arith");
      continue;
    }
    for (const std::size_t all : uses_of(*unit, "std_logic_arith")) {
      edits.replace(*unit, tokens[all],
                    fmt::format("conv_std_logic_vector, {0}.conv_integer, {0}.ext, {0}.sxt",
                                "ieee.std_logic_arith"));
    }
    for (std::size_t at = 0; at < tokens.size(); ++at)
      if (tokens[at] == "conv_integer" && tokens[at + 2].is_one_of({"signed", "unsigned"}))
        edits.replace(*unit, tokens[at], "to_integer");
  }
}

}  // namespace

Edits escape_new_keywords(const Project& project) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    for (std::size_t at = 0; at < unit.tokens.size(); ++at) {
      const Token& token = unit.tokens[at];
      if (token.is_word() && token.text != project.units().front().name &&
          is_new_keyword_as_name(unit.tokens, at))
        edits.replace(unit, token, fmt::format("\\{}\\", token.text));
    }
  }
  return edits;
}

Edits merge_libraries(const Project& project) {
  Edits edits;
  std::set<std::string> libraries;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.tokens;
    for (std::size_t at = 0; (at = tokens.find(at, {"library"})) < tokens.size(); ++at) {
      for (const Token& name : tokens.slice(at + 1, tokens.find(at, {";"}))) {
        if (!name.is_word() || name.is_one_of({"ieee", "std", "work"})) continue;
        libraries.insert(name.text);
        edits.replace(unit, name, "work");
      }
    }
  }
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at + 1] != "." || tokens[at - 1] == "." || !libraries.contains(tokens[at].text))
        continue;
      const std::string& package = tokens[at + 2].text;
      const bool is_vendors = tokens[at - 1].is_one_of({"use", ","}) && tokens[at + 3] == "." &&
                              package.ends_with("components") &&
                              std::ranges::count(project.units(), package, &DesignUnit::name) == 0;
      if (is_vendors)
        edits.replace(unit, tokens.slice(at, at + 5), "std.standard.all");
      else
        edits.replace(unit, tokens[at], "work");
    }
  }
  return edits;
}

Edits choose_arithmetic_package(const Project& project) {
  std::map<std::string, std::vector<const DesignUnit*>> families;
  for (const DesignUnit& unit : project.units()) families[unit.name].push_back(&unit);
  Edits edits;
  for (const auto& [name, family] : families) choose_in_family(family, edits);
  return edits;
}

Edits drop_varying_initial_values(const Project& project, Problems& warnings) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    if (unit.kind != DesignUnit::Kind::kArchitecture) continue;
    std::set<std::string> earlier;
    for (const Declaration& signal : signals_of(project.primary_of(unit), unit)) {
      const Tokens& value = signal.value;
      bool varies = false;
      for (std::size_t i = 0; i < value.size(); ++i)
        varies |= earlier.contains(value[i].text) && value[i - 1] != "." && value[i + 1] != "=>";
      for (const Token& name : signal.names)
        if (name.is_word()) earlier.insert(name.text);
      if (!varies || value.has("'")) continue;  // An attribute such as 'length is constant.
      const std::size_t sign = value.begin() - unit.body.begin() - 1;
      edits.replace(unit, unit.body.slice(sign, sign + 1 + value.size()), "");
      warnings.push_back(
          {"portability", project.place(unit, value[0].line),
           "this initial value reads a signal, which an FPGA cannot do, so it is left out",
           "give a constant here, and load the signal's value at a reset",
           Problem::Severity::kWarning});
    }
  }
  return edits;
}

}  // namespace gamechip::hdl::vhdl
