#include "hdl/vhdl/partial_assignments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace gamechip::hdl::vhdl {
namespace {

/// A statement `target <= value;` or `target := value;`.
struct Assignment {
  Tokens target;
  Tokens value;
  bool is_to_signal = false;
  std::size_t end = 0;  ///< The offset after its semicolon.
};

/// A statement that calls a procedure, which may assign to its arguments.
struct Call {
  Tokens arguments;
  std::size_t end = 0;  ///< The offset after its semicolon.
};

/// What a process or a subprogram assigns.
struct Body {
  std::vector<Assignment> assignments;  ///< Those to the whole of an object.
  std::vector<Call> calls;
  std::set<std::string> variables;  ///< With a procedure's `inout` variables.
  std::set<std::string> parameters;
  /// For each object that is assigned in part, the first such target, such as `v(3 downto 1)`.
  std::map<std::string, Tokens> parts;
  /// A subprogram's variables whose initial values are not uniform, or come from its caller.
  std::vector<std::string> initialized;
  bool is_process = false;
  bool is_procedure = false;
  std::size_t heading = 0;  ///< The offset of its first word.
  std::size_t start = 0;    ///< The offset after its `begin`.
};

/// Whether the value is like `(others => '0')` or "1111", which read the same from both ends.
bool is_uniform(const Tokens& value) {
  if (value.size() == 2 && value[0] == "x" && value[1].kind == Token::Kind::kString)
    return value[1].text.find_first_not_of("\"0_") == std::string::npos;
  if (value.size() == 1 && value[0].kind == Token::Kind::kString) {
    const std::string& text = value[0].text;
    return text.find_first_not_of(text[1], 1) >= text.size() - 1;
  }
  return std::ranges::all_of(value, [](const Token& token) {
    return token.kind == Token::Kind::kCharacter || token.is_one_of({"(", "others", "=>", ")"});
  });
}

void read_call(const Tokens& statement, std::size_t end, Body& body) {
  const std::size_t open = statement.find(0, {"("});
  const Tokens list = statement.slice(open + 1, statement.closing(open));
  body.calls.push_back({list, end});
  for (std::size_t at = 0; at < list.size(); ++at) {
    Tokens argument = list.slice(at, list.find(at, {","}));
    at += argument.size();
    if (const std::size_t arrow = argument.find(0, {"=>"}); arrow < argument.size())
      argument = argument.slice(arrow + 1, argument.size());
    if (argument[1].is_one_of({"(", "."})) body.parts.try_emplace(argument[0].text, argument);
  }
}

void read_parameters(const Tokens& tokens, std::size_t open, Body& body) {
  for (const Declaration& parameter : interface_list(tokens, open)) {
    for (const Token& name : parameter.names) {
      body.parameters.insert(name.text);
      if (parameter.mode != "inout" || (parameter.names.begin() - 1)->text == "signal") continue;
      body.variables.insert(name.text);
      body.initialized.push_back(name.text);
    }
  }
}

/// Reads the statements that follow the `begin` at `at`, and moves `at` to their `end`.
void read_statements(const Tokens& tokens, std::size_t& at, Body& body) {
  for (++at; at < tokens.size(); ++at) {
    if (tokens[at + 1] == ":") at += 2;
    if (tokens[at] == "else") continue;
    if (tokens[at] == "end" && !tokens[at + 1].is_one_of({"if", "case", "loop"})) return;
    if (tokens[at] == "end") at = tokens.find(at, {";"});
    const Tokens statement = tokens.slice(at, tokens.find(at, {";", "then", "is", "loop", "=>"}));
    at += statement.size();
    if (tokens[at] != ";" || statement[0].is_one_of({"assert", "return", "wait", "exit", "next"}))
      continue;
    const std::size_t first = statement[0] == "with" ? statement.find(0, {"select"}) + 1 : 0;
    const std::size_t sign = statement.find(first, {"<=", ":="});
    if (sign == statement.size()) {
      if (statement[0].is_word() && !statement[0].is_one_of({"null", "report"}))
        read_call(statement, tokens[at].end(), body);
      continue;
    }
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
    if (is_subprogram || tokens[at] == "process")
      open.push_back({.is_process = !is_subprogram,
                      .is_procedure = tokens[at] == "procedure",
                      .heading = tokens[at].offset});
    if (open.empty()) continue;
    Body& body = open.back();
    if (is_subprogram) {
      read_parameters(tokens, at + 2, body);
    } else if (tokens[at] == "variable") {
      const Tokens text = tokens.slice(at + 1, tokens.find(at, {";"}));
      const Declaration variable = read_declaration(text);
      for (const Token& name : variable.names) {
        body.variables.insert(name.text);
        if (!body.is_process && variable.has_value && !is_uniform(variable.value))
          body.initialized.push_back(name.text);
      }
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

/// The assignments of a unit, with the names under which they may meet.
class UnitAssignments {
 public:
  explicit UnitAssignments(const DesignUnit& unit) : bodies_(bodies_in(unit.body)) {
    const Tokens& tokens = unit.body;
    for (std::size_t at = 0; (at = tokens.find(at + 1, {"alias"})) < tokens.size();)
      aliases_[tokens[at + 1].text] =
          tokens.slice(tokens.find(at, {"is"}) + 1, tokens.find(at, {";"}));
  }

  const std::vector<Body>& bodies() const { return bodies_; }

  /// A part of the object that the body assigns, under this name or by an alias.
  std::optional<Tokens> part_of(const std::string& name, const Body& body) const {
    if (const auto part = body.parts.find(name); part != body.parts.end()) return part->second;
    const std::string object = resolve(name).object;
    for (const auto& [other, part] : body.parts)
      if (resolve(other).object == object) return resolve(other).part.value_or(part);
    for (const Assignment& assignment : body.assignments)
      if (const Resolved target = resolve(assignment.target[0].text);
          target.object == object && target.part)
        return target.part;
    return {};
  }

  /// The same, but with the parts of the body's own variables that a local procedure assigns.
  std::optional<Tokens> part_in_reach(const std::string& name, const Body& body) const {
    std::optional<Tokens> part = part_of(name, body);
    for (const Body& inner : bodies_)
      if (!part && inner.is_procedure && inner.start > body.heading && inner.start < body.start &&
          !inner.variables.contains(name) && !inner.parameters.contains(name))
        part = part_of(name, inner);
    return part;
  }

  /// Whether a constant that the assignment gives to a signal may meet an assignment to a part.
  bool is_at_risk(const Assignment& assignment, const Body& body) const {
    const std::string& name = assignment.target[0].text;
    if (resolve(name).part) return false;
    return part_of(name, body) || body.is_procedure ||
           std::ranges::any_of(body.calls,
                               [&](const Call& call) { return call.arguments.has(name); }) ||
           (!body.calls.empty() && std::ranges::any_of(bodies_, [&](const Body& other) {
             return other.is_procedure && part_of(name, other);
           }));
  }

 private:
  struct Resolved {
    std::string object;
    std::optional<Tokens> part;  ///< If the name stands for only a part of the object.
  };

  Resolved resolve(const std::string& name) const {
    Resolved resolved{name, {}};
    for (std::size_t step = 0; step < aliases_.size() && aliases_.contains(resolved.object);
         ++step) {
      const Tokens& aliased = aliases_.at(resolved.object);
      resolved.object = aliased[0].text;
      if (aliased.size() > 1) resolved.part = aliased;
    }
    return resolved;
  }

  std::vector<Body> bodies_;
  std::map<std::string, Tokens> aliases_;
};

bool may_be_uneven_constant(const Tokens& value) {
  return !is_uniform(value) && value.find(0, {"when"}) == value.size();
}

void mend_body(const DesignUnit& unit, const UnitAssignments& all, const Body& body,
               Standard standard, std::vector<Insertion>& insertions) {
  const auto mend_variable = [&](const std::string& name, std::size_t offset) {
    if (const std::optional<Tokens> part = all.part_in_reach(name, body))
      insertions.push_back({unit.file, offset, self_assignment(*part)});
  };
  for (const std::string& name : body.initialized) mend_variable(name, body.start);
  // A procedure may assign to any variable in its sight, whether that is an argument or not.
  for (const Call& call : body.calls)
    for (const std::string& name : body.variables) mend_variable(name, call.end);

  for (const Assignment& assignment : body.assignments) {
    const auto& [target, value, is_to_signal, end] = assignment;
    if (!may_be_uneven_constant(value)) continue;
    if (!is_to_signal) {
      mend_variable(target[0].text, end);
    } else if (standard == Standard::k2008 && all.is_at_risk(assignment, body)) {
      insertions.push_back({unit.file, end - 1, " when true else " + value.joined()});
    }
  }
}

}  // namespace

std::vector<Insertion> constants_as_gates(const Project& project, Standard standard) {
  std::vector<Insertion> insertions;
  for (const DesignUnit& unit : project.units()) {
    if (!unit.is_secondary()) continue;
    const UnitAssignments all(unit);
    for (const Body& body : all.bodies()) mend_body(unit, all, body, standard, insertions);
  }
  return insertions;
}

Problems check_partial_assignments(const Project& project, Standard standard) {
  if (standard == Standard::k2008) return {};
  for (const DesignUnit& unit : project.units()) {
    if (!unit.is_secondary()) continue;
    const UnitAssignments all(unit);
    for (const Body& body : all.bodies()) {
      for (const Assignment& assignment : body.assignments) {
        const auto& [target, value, is_to_signal, end] = assignment;
        if (!is_to_signal || !may_be_uneven_constant(value) || project.reads_signal(value) ||
            !all.is_at_risk(assignment, body))
          continue;
        return {{"unsupported", project.place(unit, target[0].line),
                 fmt::format("GHDL 2.0 may mix up the bits of this value, since `{}` may also be "
                             "assigned in part, and the design is valid only as VHDL-93",
                             target[0].text),
                 "assign the value in parts too, or rename what VHDL-2008 reserves, such as "
                 "`default` and `force`"}};
      }
    }
  }
  return {};
}

}  // namespace gamechip::hdl::vhdl
