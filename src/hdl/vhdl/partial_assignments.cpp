#include "hdl/vhdl/partial_assignments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::hdl::vhdl {
namespace {

/// A statement `target <= value;` or `target := value;`.
struct Assignment {
  Tokens target;
  Tokens value;
  bool is_to_signal = false;
  std::size_t end = 0;  ///< The offset after its semicolon.
};

/// What a process or a subprogram assigns.
struct Body {
  std::vector<Assignment> assignments;
  /// For each object that is assigned in part, the first such target, such as `v(3 downto 1)`.
  std::map<std::string, Tokens> parts;
  /// A subprogram's variables whose initial values are not uniform.
  std::vector<std::string> initialized;
  bool is_process = false;
  std::size_t start = 0;  ///< The offset after its `begin`.
};

/// Whether the value is like `(others => '0')` or "1111", which read the same from both ends.
bool is_uniform(const Tokens& value) {
  if (value.size() == 1 && value[0].kind == Token::Kind::kString) {
    const std::string& text = value[0].text;
    return text.find_first_not_of(text[1], 1) >= text.size() - 1;
  }
  return std::ranges::all_of(value, [](const Token& token) {
    return token.kind == Token::Kind::kCharacter || token.is_one_of({"(", "others", "=>", ")"});
  });
}

/// Reads the statements that follow the `begin` at `at`, and moves `at` to their `end`.
void read_statements(const Tokens& tokens, std::size_t& at, Body& body) {
  for (++at; at < tokens.size(); ++at) {
    if (tokens[at + 1] == ":") at += 2;
    if (tokens[at] == "else") continue;
    if (tokens[at] == "end" && !tokens[at + 1].is_one_of({"if", "case", "loop"})) return;
    const Tokens statement = tokens.slice(at, tokens.find(at, {";", "then", "is", "loop", "=>"}));
    at += statement.size();
    if (tokens[at] != ";" || statement[0].is_one_of({"assert", "return", "wait", "exit", "next"}))
      continue;
    const std::size_t first = statement[0] == "with" ? statement.find(0, {"select"}) + 1 : 0;
    const std::size_t sign = statement.find(first, {"<=", ":="});
    if (sign == statement.size()) continue;
    const Tokens target = statement.slice(first, sign);
    if (target.size() > 1) {
      body.parts.try_emplace(target[0].text, target);
    } else {
      body.assignments.push_back({target, statement.slice(sign + 1, statement.size()),
                                  statement[sign] == "<=", tokens[at].end()});
    }
  }
}

std::vector<Body> bodies_in(const Tokens& tokens) {
  std::vector<Body> bodies;
  std::vector<Body> open;  // Those whose `begin` is still to come.
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "(") at = tokens.closing(at);
    if (tokens[at] == "end") at = tokens.find(at, {";"});
    const bool is_subprogram = tokens[at].is_one_of({"function", "procedure"}) &&
                               tokens[at - 1] != ":" &&
                               tokens[tokens.find(at, {"is", ";"})] == "is";
    if (is_subprogram || tokens[at] == "process") open.push_back({.is_process = !is_subprogram});
    if (open.empty()) continue;
    Body& body = open.back();
    if (tokens[at] == "variable" && !body.is_process) {
      const Tokens text = tokens.slice(at + 1, tokens.find(at, {";"}));
      const Declaration variable = read_declaration(text);
      const Tokens value = text.slice(text.find(0, {":="}) + 1, text.size());
      for (const Token& name : variable.names)
        if (variable.has_value && !is_uniform(value)) body.initialized.push_back(name.text);
    } else if (tokens[at] == "begin") {
      body.start = tokens[at].end();
      read_statements(tokens, at, body);
      at = tokens.find(at, {";"});
      bodies.push_back(std::move(body));
      open.pop_back();
    }
  }
  return bodies;
}

/// A statement that assigns the first element or a field of a variable to itself. It is harmless
/// even in a function that GHDL runs before it makes any gates.
std::string self_assignment(const Tokens& part) {
  const std::string& name = part[0].text;
  if (part[1] == ".") return fmt::format(" {0}.{1} := {0}.{1};", name, part[2].text);
  const Tokens indexes = part.slice(2, part.closing(1));
  std::string first = name + "'left";
  std::size_t dimension = 1;
  for (std::size_t at = 0; (at = indexes.find(at, {","}) + 1) <= indexes.size();)
    first += fmt::format(", {}'left({})", name, ++dimension);
  return fmt::format(" if {0}'length > 0 then {0}({1}) := {0}({1}); end if;", name, first);
}

}  // namespace

std::vector<Insertion> constants_as_gates(const Project& project, Standard standard) {
  std::vector<Insertion> insertions;
  for (const DesignUnit& unit : project.units()) {
    if (!unit.is_secondary()) continue;
    for (const Body& body : bodies_in(unit.body)) {
      for (const std::string& name : body.initialized)
        if (const auto part = body.parts.find(name); part != body.parts.end())
          insertions.push_back({unit.file, body.start, self_assignment(part->second)});

      for (const auto& [target, value, is_to_signal, end] : body.assignments) {
        const auto part = body.parts.find(target[0].text);
        const bool is_conditional = value.find(0, {"when"}) < value.size();
        if (part == body.parts.end() || is_uniform(value) || is_conditional) continue;
        if (!is_to_signal) {
          insertions.push_back({unit.file, end, self_assignment(part->second)});
        } else if (standard == Standard::k2008) {
          insertions.push_back({unit.file, end - 1, " when true else " + value.joined()});
        }
      }
    }
  }
  return insertions;
}

}  // namespace gamechip::hdl::vhdl
