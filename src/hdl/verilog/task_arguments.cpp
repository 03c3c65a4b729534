#include "hdl/verilog/task_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gamechip::hdl::verilog {
namespace {

struct Argument {
  Declaration declaration;
  std::size_t direction = 0;  ///< The index of its keyword, which may be an earlier argument's.
};

struct Routine {
  Range range;
  std::size_t name = 0;
  bool has_list = false;  ///< Its arguments are in brackets, and not declared below.
  std::vector<Argument> arguments;
};

/// The argument's type and dimensions around another name.
std::string declare_like(const Syntax& syntax, const Argument& argument, std::string_view name) {
  const Declaration& declared = argument.declaration;
  const Range type{std::max(declared.type.first, argument.direction + 1), declared.type.end};
  const Range dimensions{declared.name + 1,
                         declared.value.empty() ? declared.end : declared.value.first - 1};
  return fmt::format("{} {}{}", syntax.text(type), name, syntax.text(dimensions));
}

std::vector<Routine> find_routines(const Syntax& syntax) {
  const Tokens& tokens = syntax.tokens;
  std::vector<Routine> routines;
  for (const Range range : syntax.procedures) {
    if (!tokens[range.first].starts_subroutine()) continue;
    const std::size_t name = routine_name(tokens, range.first);
    Routine& routine = routines.emplace_back(Routine{range, name, tokens[name + 1].text == "("});
    std::size_t direction = 0;
    for (const Declaration& each : syntax.declarations.within(
             {name + 1, routine.has_list ? tokens.after(name + 1) : range.end})) {
      const std::size_t own = each.find(tokens, {"input", "output", "inout"});
      if (own < each.type.end) direction = own;
      if (own < each.type.end || routine.has_list) routine.arguments.push_back({each, direction});
    }
  }
  return routines;
}

/// Of routines that share a name, a call means the one in its own module.
std::vector<std::size_t> calls_of(const Syntax& syntax, const Routine& routine,
                                  std::span<const Routine> all) {
  const Tokens& tokens = syntax.tokens;
  const std::string_view name = tokens[routine.name].text;
  std::vector<std::size_t> calls;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens.spell(i, {name, "("}) || range_around(syntax.procedures, i).empty()) continue;
    const auto meant = std::ranges::min_element(all, {}, [&](const Routine& each) {
      return std::pair(tokens[each.name].text != name, syntax.declarations.module_of(each.name) !=
                                                           syntax.declarations.module_of(i));
    });
    if (meant->name == routine.name && i != routine.name) calls.push_back(i);
  }
  return calls;
}

/// What a call gives for an argument, by position or by name. It is empty if the call gives none.
Range actual_for(const Tokens& tokens, std::size_t call, const Routine& routine,
                 std::size_t number) {
  const std::vector<Range> actuals = list_at(tokens, call + 1);
  const std::string_view name = tokens[routine.arguments[number].declaration.name].text;
  for (const Range actual : actuals) {
    if (tokens.spell(actual.first, {".", name})) return {actual.first + 3, actual.end - 1};
  }
  return number < actuals.size() && tokens[actuals[number].first].text != "." ? actuals[number]
                                                                              : Range{};
}

void split_inouts(Editor& editor, const Routine& routine, std::span<const Routine> all) {
  const Tokens& tokens = editor.tokens;
  std::string outputs;
  std::string give_back;
  std::map<std::size_t, std::string> more_actuals;
  for (std::size_t number = 0; number < routine.arguments.size(); ++number) {
    const auto& [declaration, direction] = routine.arguments[number];
    if (tokens[direction].text != "inout") continue;
    const std::string name = editor.text({declaration.name, declaration.name + 1});
    const std::string output = editor.fresh_name();
    editor.replace(direction, "input");
    outputs += fmt::format("{} output {}", routine.has_list ? ',' : ';',
                           declare_like(editor, routine.arguments[number], output));
    give_back += fmt::format("{} = {}; ", output, name);
    for (const std::size_t call : calls_of(editor, routine, all)) {
      more_actuals[tokens.after(call + 1) - 1] +=
          fmt::format(", .{}({})", output, editor.text(actual_for(tokens, call, routine, number)));
    }
  }
  if (outputs.empty()) return;
  editor.insert_before(routine.arguments.back().declaration.end, outputs);
  for (const auto& [close, actuals] : more_actuals) editor.insert_before(close, actuals);
  for (std::size_t i = routine.range.first; i < routine.range.end; ++i) {
    const Range exit = tokens[i].text == "return" ? statement_at(tokens, i) : Range{};
    if (exit.empty()) continue;
    // The result is worked out first, since that may change an argument.
    const std::string result =
        tokens[i + 1].text == ";" ? "" : editor.text({routine.name, routine.name + 1});
    editor.replace(i, result.empty() ? "" : result + " = ");
    editor.wrap(exit, "begin", fmt::format("{} return {}; end", give_back, result));
  }
  editor.insert_before(routine.range.end - 1, give_back);
}

void copy_outputs(Editor& editor, const Routine& routine, std::size_t call) {
  const Tokens& tokens = editor.tokens;
  std::string copies;
  std::string assignments;
  for (std::size_t number = 0; number < routine.arguments.size(); ++number) {
    const std::size_t direction = routine.arguments[number].direction;
    const Range actual = actual_for(tokens, call, routine, number);
    if (tokens[direction].text != "output" || actual.empty() ||
        Editor::is_fresh_name(tokens[actual.first]))
      continue;
    const std::string copy = editor.fresh_name();
    copies +=
        fmt::format("var automatic {}; ", declare_like(editor, routine.arguments[number], copy));
    assignments += fmt::format("{} = {}; ", editor.text(actual), copy);
    editor.replace(actual, copy);
  }
  if (!copies.empty())
    editor.wrap({call, tokens.after(call + 1) + 1}, "begin " + copies, assignments + "end");
}

}  // namespace

void merge_argument_declarations(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  for (const Routine& routine : find_routines(editor)) {
    if (routine.has_list) continue;
    std::string merged;
    bool has_pairs = false;
    for (Argument argument : routine.arguments) {
      const std::string_view name = tokens[argument.declaration.name].text;
      const Range declarations{argument.declaration.end, tokens.find(routine.range, {"begin"})};
      for (const Declaration& second : editor.declarations.within(declarations)) {
        if (tokens[second.name].text != name) continue;
        argument.declaration.type = second.type;
        editor.replace(second.name, editor.fresh_name());
        has_pairs = true;
      }
      merged += fmt::format("{} {}; ", tokens[argument.direction].text,
                            declare_like(editor, argument, name));
    }
    if (!has_pairs) continue;
    for (const auto& [declaration, direction] : routine.arguments)
      editor.replace({declaration.type.first, declaration.end + 1}, "");
    editor.insert_before(routine.arguments.front().direction, merged);
  }
}

void split_inout_arguments(Editor& editor) {
  const std::vector<Routine> routines = find_routines(editor);
  for (const Routine& routine : routines) split_inouts(editor, routine, routines);
}

void copy_output_arguments(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  const std::vector<Routine> routines = find_routines(editor);
  for (const Routine& routine : routines) {
    if (tokens[routine.range.first].text != "task" && tokens[routine.name - 1].text != "void")
      continue;
    for (const std::size_t call : calls_of(editor, routine, routines)) {
      if (tokens[call - 1].text != "::") copy_outputs(editor, routine, call);
    }
  }
}

}  // namespace gamechip::hdl::verilog
