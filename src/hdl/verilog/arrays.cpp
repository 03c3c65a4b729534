#include "hdl/verilog/arrays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "hdl/verilog/startup.hpp"

namespace gamechip::hdl::verilog {
namespace {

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

/// The array that this name uses, if read_slang may make a memory of it.
const Declaration* array_at(const Syntax& syntax, std::size_t name) {
  const Declaration* array = syntax.declarations.signal_at(name);
  return array == nullptr || array->dimensions == 0 || array->name == name ||
                 array->has(syntax.tokens, {"wire"})
             ? nullptr
             : array;
}

/// Whether two tokens of a procedure lie in the two branches of one `if`.
bool exclude_each_other(const Tokens& tokens, Range procedure, std::size_t first,
                        std::size_t second) {
  for (std::size_t i = procedure.first; i < first; ++i) {
    if (tokens[i].text != "if") continue;
    const Range branch = statement_at(tokens, tokens.after(i + 1));
    if (branch.contains(first) && tokens[branch.end].text == "else" &&
        statement_at(tokens, branch.end + 1).contains(second))
      return true;
  }
  return false;
}

/// `uses` are all the places where the procedure names one array.
void make_nonblocking_if_unread(Editor& editor, Range procedure,
                                std::span<const std::size_t> uses) {
  constexpr std::size_t kMostUses = 16;  // A block with more uses is better off with registers.
  const Tokens& tokens = editor.tokens;
  if (uses.size() > kMostUses) return;
  const std::vector<Range> loops = outer_loops(tokens, procedure);
  std::vector<Assignment> writes;
  for (const std::size_t use : uses) {
    if (!range_around(loops, use).empty() || tokens[use + 1].text != "[") return;
    const auto may_precede = [&](const Assignment& write) {
      return write.value.end < use &&
             !exclude_each_other(tokens, procedure, write.target.first, use);
    };
    if (is_plain_target(tokens, use)) {
      writes.push_back(assignments_in(tokens, {use, use + 1}).front());
      if (!writes.back().is_blocking) return;
    } else if (std::ranges::any_of(writes, may_precede) || tokens[use - 1].is_any_of({"{", ","}) ||
               !assignments_in(tokens, {use, use + 1}).empty()) {
      return;
    }
  }
  for (const Assignment& write : writes) editor.replace(write.target.end, "<=");
}

}  // namespace

void adjust_array_accesses(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  const std::vector<bool> at_start = find_startup_code(editor);
  std::set<const Declaration*> read_at_start;
  for (std::size_t name = 0; name < tokens.size(); ++name) {
    const Declaration* array = tokens[name + 1].text == "[" ? array_at(editor, name) : nullptr;
    if (array == nullptr || tokens[name - 2].text == "foreach") continue;
    // At the start, read_slang cannot read a memory back.
    if (at_start[name] && assignments_in(tokens, {name, name + 1}).empty() &&
        read_at_start.insert(array).second)
      keep_in_registers(editor, *array);
    // It takes an address as unsigned, so a negative one must have too many bits to name a word.
    const Range index{name + 2, tokens.after(name + 1) - 1};
    if (end_of_expression(tokens, index.first) == index.end &&
        may_be_short_and_signed(editor, index))
      editor.wrap(index, fmt::format("int'(type({})'(", editor.text(index)), "))");
  }
}

void make_word_writes_nonblocking(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  // A routine or a macro may read the array unseen.
  std::set<std::string_view> macros_with_selects;
  for (const auto& [name, body] : macros_in(tokens)) {
    if (tokens.find(body, {"[", "("}) < body.end) macros_with_selects.insert(name);
  }
  std::set<const Declaration*> used_by_routines;
  for (const auto& [name, routine] : editor.routines()) {
    for (std::size_t i = routine.first; i < routine.end; ++i)
      used_by_routines.insert(array_at(editor, i));
  }
  for (const Range procedure : editor.procedures) {
    if (edges_of(tokens, procedure).empty()) continue;
    std::map<const Declaration*, std::vector<std::size_t>> uses;
    bool has_macros = false;
    for (std::size_t i = procedure.first; i < procedure.end; ++i) {
      if (const Declaration* array = array_at(editor, i)) uses[array].push_back(i);
      has_macros = has_macros || (tokens[i].kind == Token::Kind::kDirective &&
                                  macros_with_selects.contains(tokens[i].text.substr(1)));
    }
    for (const auto& [array, places] : uses) {
      if (!has_macros && !used_by_routines.contains(array) && !procedure.contains(array->name))
        make_nonblocking_if_unread(editor, procedure, places);
    }
  }
}

void keep_swept_arrays_in_registers(Editor& editor) {
  constexpr int kMostPorts = 2048;
  const Tokens& tokens = editor.tokens;
  std::set<const Declaration*> swept;
  for (const Range procedure : editor.procedures) {
    if (edges_of(tokens, procedure).empty() || editor.has_conditionals(procedure)) continue;
    std::set<std::string_view> counters;
    for (std::size_t i = procedure.first; i < procedure.end; ++i) {
      if (tokens.spell(i, {"for", "("}))
        counters.insert(tokens[tokens.find({i + 2, procedure.end}, {"="}) - 1].text);
      const Declaration* array = array_at(editor, i);
      if (array == nullptr || procedure.contains(array->name) ||
          !counters.contains(tokens[i + 2].text) || tokens[i + 3].text != "]" ||
          !is_plain_target(tokens, i) || !swept.insert(array).second)
        continue;
      editor.declare_before(
          procedure,
          fmt::format("if ($size({0} ) > {1}) begin : {2} localparam int bits = $bits({0} ); end",
                      tokens[i].text, kMostPorts, editor.fresh_name()));
    }
  }
}

void load_through_flat_array(Editor& editor, std::size_t call) {
  const std::vector<Range> arguments = list_at(editor.tokens, call + 1);
  if (arguments.size() < 2 || arguments[1].end != arguments[1].first + 1) return;
  const Declaration* array = editor.declarations.of(arguments[1].first);
  if (array == nullptr || array->dimensions < 2) return;

  keep_in_registers(editor, *array);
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

void keep_in_registers(Editor& editor, const Declaration& array) {
  // Any mention of the whole array does so. A port is never a memory.
  const Tokens& tokens = editor.tokens;
  const std::size_t end = tokens.find({array.end, tokens.size()}, {";", ")"});
  if (tokens[end].text != ";") return;
  editor.insert_after(end, fmt::format("localparam int {} = $bits({} );", editor.fresh_name(),
                                       tokens[array.name].text));
}

}  // namespace gamechip::hdl::verilog
