#include "hdl/vhdl/wide_constants.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace gamechip::hdl::vhdl {
namespace {

constexpr std::size_t kWordBits = 32;

bool is_blank_constant(const Gate& gate) {
  const bool is_blank = gate.kind == "$const_X" || gate.kind == "$const_Z" ||
                        (gate.kind == "$const_UB32" && gate.parameters.at(0) == 0);
  return is_blank && gate.width() > kWordBits && gate.width() % kWordBits == 0;
}

bool is_all_ones(const Gate& gate) {
  return gate.kind == "$const_bit" && gate.width() % kWordBits == 0 &&
         std::ranges::all_of(gate.parameters, [](std::uint32_t word) { return ~word == 0; });
}

struct BlankUse {
  const Gate* constant;  ///< It often has no place.
  const Gate* reader;    ///< Null for an output port.

  bool is_lookup() const { return reader != nullptr && reader->kind == "$dyn_extract"; }
};

std::vector<BlankUse> blank_uses(std::span<const Module> modules, bool or_all_ones = false) {
  std::vector<BlankUse> uses;
  for (const Module& module : modules) {
    const auto add = [&](Net net, const Gate* reader) {
      const BlankUse use{module.driver(net), reader};
      // A lookup with no place is in the branch of constants_as_gates() that is never taken.
      if (use.is_lookup() && reader->place.line == 0) return;
      if (use.constant == nullptr) return;
      if (is_blank_constant(*use.constant) || (or_all_ones && is_all_ones(*use.constant)))
        uses.push_back(use);
    };
    for (const Gate& gate : module.gates)
      for (const Net input : gate.inputs) add(input, &gate);
    for (const Module::Port& port : module.outputs) add(port.net, nullptr);
  }
  return uses;
}

/// The declaration of a constant, a signal or a variable.
struct Object {
  const DesignUnit* unit;
  const Token* name;
  bool is_constant;
  Tokens subtype;
  Tokens value;
  std::size_t end;  ///< The offset after its semicolon.
};

std::vector<Object> objects_in(const Project& project) {
  std::vector<Object> objects;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t at = 0;
         (at = tokens.find(at + 1, {"constant", "signal", "variable"})) < tokens.size();) {
      const Tokens text = tokens.slice(at, tokens.find(at, {";"}));
      const Declaration declaration = read_declaration(text);
      for (const Token& name : declaration.names) {
        if (!name.is_word()) continue;
        objects.push_back({&unit, &name, text[0] == "constant", declaration.subtype,
                           declaration.value, tokens[at + text.size()].end()});
      }
    }
  }
  return objects;
}

/// How often the name is declared, in any scope.
std::size_t count_declarations(const Project& project, const std::string& name) {
  std::size_t count = 0;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at] != name) continue;
      std::size_t next = at + 1;
      while (tokens[next] == ",") next += 2;
      if (tokens[next] == ":" ||
          tokens[at - 1].is_one_of({"alias", "function", "procedure", "type", "subtype"}))
        ++count;
    }
  }
  return count;
}

bool is_unconstrained(const Project& project, const Token& type) {
  for (const DesignUnit& unit : project.units())
    for (std::size_t at = 0; at < unit.body.size(); ++at)
      if (unit.body[at] == "type" && unit.body[at + 1] == type.text)
        return unit.body.slice(at, unit.body.find(at, {";"})).has("<>");
  return type.is_one_of({"std_logic_vector", "std_ulogic_vector", "bit_vector", "unsigned",
                         "signed", "integer_vector", "string"});
}

/// The subtype of a constant, with the range that it may have taken from its value.
std::string constrained_subtype(const Project& project, const Object& table) {
  const bool is_open = is_unconstrained(project, table.subtype[table.subtype.size() - 1]);
  return table.subtype.joined() + (is_open ? fmt::format("({}'range)", table.name->text) : "");
}

/// The design's own functions, and those of IEEE that move ones to the left.
std::set<std::string> computing_functions(const Project& project) {
  std::set<std::string> names{"shift_left", "rotate_left", "rotate_right", "shl"};
  for (const DesignUnit& unit : project.units())
    for (std::size_t at = 0; at < unit.body.size(); ++at)
      if (unit.body[at] == "function" && unit.body[at + 1].is_word() && unit.body[at - 1] != "end")
        names.insert(unit.body[at + 1].text);
  return names;
}

bool is_computed(const Project& project, const Tokens& value) {
  const std::set<std::string> functions = computing_functions(project);
  return std::ranges::any_of(value, [&](const Token& token) {
    return token.is_one_of({"sll", "rol", "ror"}) || functions.contains(token.text);
  });
}

bool is_literal(const Token& token) {
  return !token.is_word() && token.kind != Token::Kind::kSymbol;
}

/// The digits that end a literal and are 0 or have no value.
struct BlankTail {
  std::size_t bits = 0;
  bool is_all = false;
};

BlankTail blank_tail(const Tokens& tokens, std::size_t at) {
  std::string_view digits = tokens[at].text;
  if (tokens[at].kind != Token::Kind::kNumber) digits = digits.substr(1, digits.size() - 2);
  const std::size_t blanks = digits.size() - (digits.find_last_not_of("0_UXZ-") + 1);
  const std::size_t count = blanks - std::ranges::count(digits.substr(digits.size() - blanks), '_');
  const Token& base = tokens[at - 1];
  const std::size_t bits = base.is_one_of({"x", "ux", "sx"}) ? 4 : base == "o" ? 3 : 1;
  return {count * bits, blanks == digits.size()};
}

/// A value in the source that may have ones and blanks, with the changes that put ones among its
/// blanks.
struct Suspect {
  Place place;
  std::vector<Insertion> changes;
  bool inverts = false;  ///< If so, a value that is truly 0 becomes all ones.
};

Insertion ending_in_one(const DesignUnit& unit, const Token& literal) {
  return {unit.file, literal.end() - (literal.kind == Token::Kind::kNumber ? 1 : 2), "1", 1};
}

/// The changes for the aggregate that opens at `open`; none if it is no suspect.
std::vector<Insertion> aggregate_changes(const Project& project, const DesignUnit& unit,
                                         std::size_t open) {
  const Token& before = unit.body[open - 1];
  if (before.is_word() && !before.is_one_of({"else", "return", "and", "or", "xor", "not"}))
    return {};
  const Tokens inside = unit.body.slice(open + 1, unit.body.closing(open));
  if (inside.find(0, {","}) == inside.size() || project.reads_signal(inside)) return {};
  std::vector<Insertion> changes;
  bool has_ones = false;
  for (std::size_t at = 0; at < inside.size(); ++at) {
    if (!is_literal(inside[at]) || !inside[at + 1].is_one_of({",", ")", ""})) continue;
    const BlankTail tail = blank_tail(inside, at);
    has_ones = has_ones || !tail.is_all;
    // An element of two words may be a blank constant in its own right.
    if (tail.is_all && tail.bits > 0 && tail.bits < 2 * kWordBits)
      changes.push_back(ending_in_one(unit, inside[at]));
  }
  if (!has_ones) changes.clear();
  return changes;
}

/// Whether the string has a word of blanks after a one, or is a few blanks that follow `&`.
bool is_suspect_string(const Tokens& tokens, std::size_t at) {
  const BlankTail tail = blank_tail(tokens, at);
  if (!tail.is_all) return tail.bits >= kWordBits;
  return (tokens[at - 1] == "&" || tokens[at - 2] == "&") && tail.bits > 0 &&
         tail.bits < 2 * kWordBits;
}

/// The changes that invert the result of the call at `at`; none if it reads a signal.
std::vector<Insertion> call_changes(const Project& project, const DesignUnit& unit,
                                    std::size_t at) {
  const Tokens& tokens = unit.body;
  const std::size_t last = tokens[at + 1] == "(" ? tokens.closing(at + 1) : at;
  if (last == tokens.size() || tokens[at - 1].is_one_of({"function", "end", "."}) ||
      project.reads_signal(tokens.slice(at, last)))
    return {};
  return {{unit.file, tokens[at].offset, "(not "}, {unit.file, tokens[last].end(), ")"}};
}

std::vector<Suspect> suspects_in(const Project& project) {
  const std::set<std::string> functions = computing_functions(project);
  std::vector<Suspect> suspects;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    std::size_t aggregate_end = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      Suspect suspect{.place = project.place(unit, tokens[at].line),
                      .inverts = functions.contains(tokens[at].text)};
      if (suspect.inverts) {
        suspect.changes = call_changes(project, unit, at);
      } else if (tokens[at] == "(" && at >= aggregate_end) {
        suspect.changes = aggregate_changes(project, unit, at);
        if (!suspect.changes.empty()) aggregate_end = tokens.closing(at);
      } else if (tokens[at].kind == Token::Kind::kString && is_suspect_string(tokens, at)) {
        suspect.changes = {ending_in_one(unit, tokens[at])};
      }
      if (!suspect.changes.empty()) suspects.push_back(std::move(suspect));
    }
  }
  return suspects;
}

Problems wide_constant_refusal(const Place& place, std::string_view verb) {
  return {{"unsupported", place,
           fmt::format("GHDL 2.0 {} this constant as 0, as it does any of 64, 96, 128... bits that "
                       "has ones only in its leftmost 32 bits",
                       verb),
           "make the table one element longer or the vector one bit wider, assign it in two parts, "
           "or use GHDL 5.0"}};
}

}  // namespace

bool has_blank_constant(std::span<const Module> modules) { return !blank_uses(modules).empty(); }

std::vector<Insertion> padded_tables(const Project& project, std::span<const Module> modules) {
  std::set<Place> lookups;
  for (const BlankUse& use : blank_uses(modules))
    if (use.is_lookup()) lookups.insert(use.reader->place);
  std::map<std::string, std::vector<Object>> constants;
  for (const Object& object : objects_in(project))
    if (object.is_constant) constants[object.name->text].push_back(object);

  std::vector<Insertion> insertions;
  std::set<std::string> names;
  for (const DesignUnit& unit : project.units()) {
    for (std::size_t at = 0; at < unit.body.size(); ++at) {
      const Token& token = unit.body[at];
      // If all that have the name are constants, their copies hide each other just as they do.
      if (!constants.contains(token.text) || !unit.body[at + 1].is_one_of({"(", "."}) ||
          !lookups.contains(project.place(unit, token.line)) ||
          count_declarations(project, token.text) != constants[token.text].size())
        continue;
      insertions.push_back({unit.file, token.end(), "_gamechip_padded.table"});
      names.insert(token.text);
    }
  }
  for (const std::string& name : names) {
    for (const Object& table : constants[name]) {
      insertions.push_back(
          {table.unit->file, table.end,
           fmt::format(" type {0}_gamechip_record is record table : {1}; pad : bit; end record;"
                       " constant {0}_gamechip_padded : {0}_gamechip_record := ({0}, '1');",
                       name, constrained_subtype(project, table))});
    }
  }
  return insertions;
}

Problems check_wide_constants(const Project& project, std::span<const Module> modules,
                              const Resynthesize& resynthesize) {
  const std::vector<BlankUse> uses = blank_uses(modules);
  if (uses.empty()) return {};

  // A value is the source of a blank constant if that goes away when the value gets more ones.
  for (const auto& [place, changes, inverts] : suspects_in(project)) {
    const std::vector<Module> changed = resynthesize(changes);
    if (!changed.empty() &&
        blank_uses(changed, inverts).size() < blank_uses(modules, inverts).size())
      return wide_constant_refusal(place, "builds");
  }

  const std::vector<Object> objects = objects_in(project);
  for (const BlankUse& use : uses) {
    if (use.is_lookup()) return wide_constant_refusal(use.reader->place, "may build");
    const bool is_initial_value =
        use.reader != nullptr && (use.reader->kind == "$isignal" || use.reader->kind == "$memory");
    const Place& place =
        is_initial_value && use.constant->place.line == 0 ? use.reader->place : use.constant->place;
    for (const Object& object : objects)
      if (project.place(*object.unit, object.name->line) == place &&
          is_computed(project, object.value))
        return wide_constant_refusal(place, "may build");
  }
  return {};
}

}  // namespace gamechip::hdl::vhdl
