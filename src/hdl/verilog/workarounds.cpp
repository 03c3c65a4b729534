#include "hdl/verilog/workarounds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/verilog/cases.hpp"
#include "hdl/verilog/defparams.hpp"
#include "hdl/verilog/resets.hpp"
#include "hdl/verilog/side_effects.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// For each token, whether it runs at the start: in an `initial` block, in a variable's initial
/// value, or in a routine or a macro that one of those uses.
std::vector<bool> find_startup_code(const Syntax& syntax) {
  const Tokens& tokens = syntax.tokens;
  std::multimap<std::string_view, Range> routines;
  std::vector<Range> pending;
  for (const Range procedure : syntax.procedures) {
    if (tokens[procedure.first].text == "initial") pending.push_back(procedure);
    if (tokens[procedure.first].starts_subroutine())
      routines.emplace(tokens[routine_name(tokens, procedure.first)].text, procedure);
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text != "`define") continue;
    Range body{i, i};
    while (tokens[body.end].macro == tokens[i].macro) ++body.end;
    routines.emplace(tokens[i + 1].text, body);
  }
  for (const Declaration& each : syntax.declarations.all()) {
    if (each.is_signal(tokens) && !each.has(tokens, {"wire"}) &&
        range_around(syntax.procedures, each.name).empty())
      pending.push_back(each.value);
  }
  std::vector<bool> at_start(tokens.size());
  while (!pending.empty()) {
    const Range range = pending.back();
    pending.pop_back();
    for (std::size_t i = range.first; i < range.end; ++i) {
      at_start[i] = true;
      const std::string_view name = tokens[i].text.substr(tokens[i].text.starts_with('`') ? 1 : 0);
      while (auto called = routines.extract(name)) pending.push_back(called.mapped());
    }
  }
  return at_start;
}

/// Whether the expression may have a sign and fewer bits than an `int`.
bool may_be_short_and_signed(const Syntax& syntax, Range expression) {
  const Tokens& tokens = syntax.tokens;
  for (std::size_t i = expression.first; i < expression.end; ++i) {
    const Declaration* signal = syntax.declarations.signal_at(i);
    if (signal == nullptr ? tokens[i].is_any_of({"$signed", "signed", "byte", "shortint", ".", "("})
                          : signal->has(tokens, {"signed", "byte", "shortint"}) ||
                                tokens[signal->type.end - 1].is_name())
      return true;
  }
  return false;
}

/// For the name of an array, with an index after it, that read_slang may make a memory.
void adjust_memory_access(Editor& editor, std::size_t name, bool at_start, SlangOptions& options) {
  const Tokens& tokens = editor.tokens;
  const Declaration* array = editor.declarations.signal_at(name);
  if (array == nullptr || array->dimensions == 0 || array->name == name ||
      array->has(tokens, {"wire"}) || tokens[name - 2].text == "foreach")
    return;
  // At the start, read_slang cannot read a memory back.
  if (at_start && assignments_in(tokens, {name, name + 1}).empty()) options.infer_memories = false;
  // It takes an address as unsigned, so a negative one must have too many bits to name a word.
  const Range index{name + 2, tokens.after(name + 1) - 1};
  if (end_of_expression(tokens, index.first) == index.end && may_be_short_and_signed(editor, index))
    editor.wrap(index, fmt::format("int'(type({})'(", editor.text(index)), "))");
}

/// read_slang would load each word of the file into a whole row.
void load_through_flat_array(Editor& editor, std::size_t call, SlangOptions& options) {
  const std::vector<Range> arguments = list_at(editor.tokens, call + 1);
  if (arguments.size() < 2 || arguments[1].end != arguments[1].first + 1) return;
  const Declaration* array = editor.declarations.of(arguments[1].first);
  if (array == nullptr || array->dimensions < 2) return;

  options.infer_memories = false;
  const std::string name = editor.text(arguments[1]);
  const std::string flat = editor.fresh_name();
  std::string counters;
  std::string element = name;
  std::string position = "0";
  std::string size = "1";
  for (int dimension = 1; dimension <= array->dimensions; ++dimension) {
    const std::string counter = editor.fresh_name();
    counters += (dimension > 1 ? ", " : "") + counter;
    element += fmt::format("[{}]", counter);
    position = fmt::format("({0}) * $size({1}, {2}) + {3} - $low({1}, {2})", position, name,
                           dimension, counter);
    size += fmt::format(" * $size({}, {})", name, dimension);
  }
  const std::string each = fmt::format("foreach ({}[{}])", name, counters);
  const std::string word = fmt::format("{}[{}]", flat, position);
  editor.replace(arguments[1], flat);
  editor.wrap(
      {call, editor.tokens.after(call + 1) + 1},
      fmt::format("begin automatic logic [$bits({0}) / ({1}) - 1:0] {2} [{1}]; {3} {4} = {5};",
                  name, size, flat, each, word, element),
      fmt::format("{} {} = {}; end", each, element, word));
}

/// The netlist has an array that is no memory as one wire. This attribute tells its words apart.
void note_bounds(Editor& editor, const Declaration& array) {
  const Token& before = editor.tokens[array.type.first - 1];
  const std::string_view name = editor.tokens[array.name].text;
  const bool follows_macro =
      before.kind == Token::Kind::kDirective && before.line == editor.tokens[array.type.first].line;
  if (before.is_any_of({"(", ",", "ref", "rand", "virtual"}) || follows_macro ||
      name.starts_with('\\'))
    return;
  const Tokens& tokens = editor.tokens;
  std::vector<std::string> bounds;
  for (std::size_t open = array.name + 1; tokens[open].text == "["; open = tokens.after(open)) {
    const Range left{open + 1, end_of_expression(tokens, open + 1)};
    const Range right{left.end + 1, tokens.after(open) - 1};
    // A size may be no number at all, or a macro that stands for a whole range.
    if (right.empty() &&
        !(tokens[left.first].is_any_of({"(", "$clog2"}) ||
          tokens[left.first].kind == Token::Kind::kNumber ||
          (tokens[left.first].is_name() && !is_rare_keyword(tokens[left.first].text))))
      return;
    bounds.push_back(
        right.empty() ? fmt::format("32'd0, 32'(({}) - 1)", editor.text(left))
                      : fmt::format("int'({}), int'({})", editor.text(left), editor.text(right)));
  }
  editor.insert_before(array.type.first,
                       fmt::format("(* {}{} = {{{}}} *)", Translation::kBoundsAttribute, name,
                                   fmt::join(bounds, ", ")));
}

void adjust_declarations(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  for (const Declaration& each : editor.declarations.all()) {
    if (each.dimensions > 0 && each.is_signal(tokens) && !each.has(tokens, {"input", "output"}))
      note_bounds(editor, each);
    // read_slang crashes on a supply net.
    if (const std::size_t supply = each.find(tokens, {"supply0", "supply1"});
        supply < each.type.end) {
      editor.replace(supply, "wire");
      editor.insert_after(each.end - 1, fmt::format("= '{}", tokens[supply].text.back()));
    }
  }
}

/// Whether what follows the `@` at `at` is surely no edge: it is `*`, or a list of declared names.
bool waits_for_levels(const Syntax& syntax, std::size_t at) {
  const Tokens& tokens = syntax.tokens;
  if (tokens[at + 1].text == "*" || tokens.spell(at + 1, {"(", "*", ")"})) return true;
  const auto is_signal = [&](Range event) {
    return syntax.declarations.of(event.first) != nullptr &&
           (event.end == event.first + 1 || tokens[event.first + 1].is_any_of({"[", "."})) &&
           tokens.find(event, {"iff"}) == event.end;
  };
  return tokens[at + 1].text == "(" && tokens[at].macro == 0 &&
         std::ranges::all_of(list_at(tokens, at + 1), is_signal);
}

void adjust_statement(Editor& editor, std::size_t i) {
  const Tokens& tokens = editor.tokens;
  // A block with no clock becomes an `always_comb`; netlist/latches.hpp says why.
  if (tokens[i].text == "always_latch") editor.replace(i, "always_comb");
  if (tokens.spell(i, {"always", "@"}) && waits_for_levels(editor, i + 1))
    editor.replace({i, tokens.after(i + 2)}, "always_comb ");
  // To a stream, `assign` would give the low bits of a wider value, where the high ones are right.
  if (tokens.spell(i, {"assign", "{"}) && tokens[i + 2].is_any_of({"<", ">"}))
    editor.replace(i, "always_comb");

  // Assertions are ignored, but read_slang stops at a named sequence.
  if (tokens[i].text == "property" && tokens[i + 1].text == "(")
    editor.replace({i + 1, tokens.after(i + 1)}, "(1)");
  if (tokens[i].is_any_of({"property", "sequence"}) && tokens[i + 1].is_name()) {
    const std::size_t end =
        tokens.find({i + 1, tokens.size()}, {"endproperty", "endsequence", "property", "sequence"});
    if (tokens[end].text.starts_with("end"))
      editor.replace({i, tokens[end + 1].text == ":" ? end + 3 : end + 1}, "");
  }
}

void adjust_case(Editor& editor, std::size_t keyword, bool at_start) {
  // At the start, read_slang runs every branch of a `case`.
  if (!at_start && !has_variable_pattern(editor, keyword)) {
    mark_case(editor, keyword);
  } else if (!spell_out_case(editor, keyword)) {
    editor.insert_before(keyword, kHiddenCaseMacro);
  }
}

Translation adjust_memory_accesses(const Translation& source, SlangOptions& options) {
  Editor editor(source);
  const std::vector<bool> at_start = find_startup_code(editor);
  for (std::size_t i = 0; i < at_start.size(); ++i) {
    if (editor.tokens[i + 1].text == "[") adjust_memory_access(editor, i, at_start[i], options);
  }
  return editor.finish();
}

Translation adjust_words(const Translation& source, SlangOptions& options) {
  Editor editor(source);
  const Tokens& tokens = editor.tokens;
  const std::vector<bool> at_start = find_startup_code(editor);
  for (const std::size_t i : misread_side_effects(editor))
    editor.insert_before(i, kSideEffectMacro);
  adjust_declarations(editor);
  move_defparams_to_instances(editor);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    adjust_statement(editor, i);
    if (tokens[i].is_any_of({"$readmemh", "$readmemb"}))
      load_through_flat_array(editor, i, options);
    // At the start, read_slang crashes on a `while`.
    if (at_start[i] && tokens[i].text == "while" && tokens[tokens.after(i + 1)].text != ";") {
      editor.replace(i, "for (;");
      editor.insert_after(tokens.after(i + 1) - 1, ";)");
    }
    if (tokens[i].is_any_of({"case", "casez", "casex"})) adjust_case(editor, i, at_start[i]);
  }
  return editor.finish();
}

}  // namespace

Translation apply_workarounds(Translation source, SlangOptions& options) {
  // A later step may copy or remove what an earlier one has changed.
  source = adjust_memory_accesses(source, options);
  source = adjust_words(source, options);
  Editor editor(source);
  for (const Range procedure : editor.procedures) keep_reset_only_registers(editor, procedure);
  return editor.finish();
}

}  // namespace gamechip::hdl::verilog
