#include "hdl/verilog/startup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "hdl/tools/contents_marker.hpp"

namespace gamechip::hdl::verilog {
namespace {

namespace marker = contents_marker;

class ContentsMarker {
 public:
  explicit ContentsMarker(Editor& editor) : editor_(editor), tokens_(editor.tokens) {}

  void mark_all() {
    const std::vector<bool> at_start = find_startup_code(editor_);
    std::map<const Declaration*, std::vector<std::size_t>> mentions;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Declaration* array = at_start[i] ? editor_.declarations.signal_at(i) : nullptr;
      if (array != nullptr && array->dimensions > 0 && !asks_for_bounds(i))
        mentions[array].push_back(i);
    }
    if (mentions.empty()) return;
    survey_nesting();
    for (const auto& [array, uses] : mentions) {
      if (!starts_unknown(*array) ||
          !std::ranges::all_of(uses, [this](std::size_t i) { return is_initial_write(i); }))
        continue;
      Range marked;
      for (const std::size_t use : uses) {
        if (!marked.contains(use)) marked = mark(*array, use);
        if (marked.empty()) break;
      }
    }
  }

 private:
  void survey_nesting() {
    std::size_t end_of_block = 0;
    int conditionals = 0;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      end_of_block = std::max(end_of_block, i + token.block_extent);
      if (token.is_any_of({"`ifdef", "`ifndef"})) ++conditionals;
      if (token.text == "`endif") --conditionals;
      if (editor_.follows_translate_comment(i, "_off")) ++conditionals;
      if (editor_.follows_translate_comment(i, "_on")) --conditionals;
      if (token.text == "module") conditionals = 0;
      is_in_block_.push_back(i < end_of_block);
      may_be_left_out_.push_back(conditionals != 0);
    }
  }

  bool asks_for_bounds(std::size_t name) const {
    return tokens_[name - 2].is_any_of(
        {"foreach", "$size", "$bits", "$left", "$right", "$low", "$high"});
  }

  bool starts_unknown(const Declaration& array) const {
    return array.value.empty() && array.has(tokens_, {"reg", "logic", "integer"}) &&
           !array.has(tokens_, {"input", "output", "inout", "struct", "union", "enum"}) &&
           !tokens_[array.name].text.starts_with('\\') &&
           range_around(editor_.procedures, array.name).empty();
  }

  /// The `$readmemh` or `$readmemb` that loads the array of this name; 0 if there is none.
  std::size_t call_that_loads(std::size_t name) const {
    if (tokens_[name - 1].text != "," || !tokens_[name + 1].is_any_of({",", ")"})) return 0;
    std::size_t call = name;
    while (call > 0 && tokens_[call].text != ";" && !tokens_[call].loads_memory()) --call;
    return tokens_[call].loads_memory() ? call : 0;
  }

  bool is_initial_write(std::size_t name) const {
    return tokens_[range_around(editor_.procedures, name).first].text == "initial" &&
           tokens_[name - 1].text != "." &&
           (call_that_loads(name) != 0 || is_plain_target(tokens_, name));
  }

  /// Returns the statement that it has replaced, which is empty if it could not.
  Range mark(const Declaration& array, std::size_t use) {
    const Range procedure = range_around(editor_.procedures, use);
    if (tokens_[procedure.first].macro != 0 ||
        may_be_left_out_[use] != may_be_left_out_[procedure.first])
      return {};
    Range statement = range_around(outer_loops(tokens_, procedure), use);
    std::string contents;
    if (!statement.empty()) {
      contents = loop_as_attribute(array, statement, procedure);
    } else if (const std::size_t call = call_that_loads(use); call != 0) {
      statement = statement_at(tokens_, call);
      contents = call_as_attributes(call, procedure);
    }
    if (contents.empty() || statement.empty()) return {};

    const std::string_view name = tokens_[array.name].text;
    std::vector<std::string> bounds;
    for (int dimension = 1; dimension <= array.dimensions; ++dimension)
      bounds.push_back(fmt::format("$left({0}, {1}), $right({0}, {1})", name, dimension));
    const std::string flag = editor_.fresh_name();
    editor_.declare_before(
        procedure, fmt::format(R"((* {} = {}, {} = {}, {} = "{}", {} = {{{}}}, {} *) reg {};)",
                               marker::kNumber, use, marker::kLine,
                               editor_.copy({use, use + 1}, {{use, "`__LINE__"}}), marker::kArray,
                               name, marker::kBounds, fmt::join(bounds, ", "), contents, flag));
    editor_.replace(statement, flag + " = 1'b1;");
    return statement;
  }

  std::string call_as_attributes(std::size_t call, Range procedure) const {
    const std::vector<Range> arguments = list_at(tokens_, call + 1);
    for (std::size_t i = call; i < tokens_.after(call + 1); ++i) {
      const Declaration* used = tokens_[i].is_name() ? editor_.declarations.of(i) : nullptr;
      if (used != nullptr && !arguments[1].contains(i) &&
          (used->is_signal(tokens_) || procedure.contains(used->name)))
        return "";
    }
    std::string text = fmt::format("{} = {}, {} = {}", marker::kFile, editor_.text(arguments[0]),
                                   marker::kBase, tokens_[call].text.ends_with('h') ? 16 : 2);
    for (std::size_t i = 2; i < std::min<std::size_t>(arguments.size(), 4); ++i) {
      text += fmt::format(", {} = int'({})", i == 2 ? marker::kFirst : marker::kLast,
                          editor_.text(arguments[i]));
    }
    return text;
  }

  /// The function's own variables take the names of the array and of the counters, so the loop
  /// keeps its text. slang calls no function that is declared in a generate block.
  std::string loop_as_attribute(const Declaration& array, Range loop, Range procedure) {
    std::set<const Declaration*> locals = counters_of(loop, procedure);
    locals.insert(&array);
    const std::size_t end = tokens_.find({procedure.end, tokens_.size()}, {"endmodule"});
    if (end == tokens_.size() || is_in_block_[array.name] || may_be_left_out_[loop.first] ||
        !is_self_contained(loop, locals, 0))
      return "";

    const std::string function = editor_.fresh_name();
    std::string variables;
    for (const Declaration* each : locals) {
      variables +=
          fmt::format("{} {}; ", each == &array ? function + 't' : editor_.text(each->type),
                      tokens_[each->name].text);
    }
    std::map<std::size_t, std::string> blocking;
    for (const Assignment& each : assignments_in(tokens_, loop)) {
      if (!each.is_blocking) blocking[each.target.end] = "";
    }
    editor_.insert_before(
        end,
        fmt::format("typedef type({1}) {0}t; function automatic {0}t {0}(); {2} {3} return {1};"
                    " endfunction",
                    function, tokens_[array.name].text, variables,
                    editor_.copy(loop, std::move(blocking))));
    return fmt::format("{} = {}()", marker::kWords, function);
  }

  bool starts_counting(std::size_t name) const {
    return tokens_.spell(name - 2, {"for", "("}) && tokens_[name + 1].text == "=";
  }

  /// Those that are declared outside the loop, and whose last value the block does not use.
  std::set<const Declaration*> counters_of(Range loop, Range procedure) const {
    std::set<const Declaration*> counters;
    for (std::size_t i = loop.first; i < loop.end; ++i) {
      const Declaration* counter = starts_counting(i) ? editor_.declarations.signal_at(i) : nullptr;
      if (counter == nullptr || loop.contains(counter->name) || !counter->value.empty() ||
          counter->has(tokens_, {"output"}))
        continue;
      const std::size_t next = next_mention(tokens_[i].text, {loop.end, procedure.end});
      if (next == procedure.end || starts_counting(next)) counters.insert(counter);
    }
    return counters;
  }

  std::size_t next_mention(std::string_view name, Range range) const {
    while (!range.empty() && tokens_[range.first].text != name) ++range.first;
    return range.first;
  }

  /// Whether the code uses only its own variables, the module's constants, and such functions.
  bool is_self_contained(Range code, const std::set<const Declaration*>& locals, int depth) const {
    constexpr int kDeepestCall = 3;
    for (std::size_t i = code.first; i < code.end; ++i) {
      if (tokens_[i].loads_memory() || tokens_[i].is_any_of({"#", "@"})) return false;
      if (!tokens_[i].is_name()) continue;
      if (const Range routine = routine_called_at(i); !routine.empty()) {
        if (routine.first != code.first &&
            (tokens_[routine.first].text == "task" || is_in_block_[routine.first] ||
             depth == kDeepestCall || !is_self_contained(routine, {}, depth + 1)))
          return false;
        continue;
      }
      const Declaration* used = editor_.declarations.of(i);
      if (used == nullptr || code.contains(used->name) || locals.contains(used)) continue;
      if (used->is_signal(tokens_) || used->has(tokens_, {"genvar"}) || is_in_block_[used->name])
        return false;
    }
    return true;
  }

  Range routine_called_at(std::size_t name) const {
    const auto [first, last] = routines_.equal_range(tokens_[name].text);
    const Declarations& scopes = editor_.declarations;
    for (auto each = first; each != last; ++each) {
      if (scopes.module_of(each->second.first) == scopes.module_of(name)) return each->second;
    }
    return {};
  }

  Editor& editor_;
  const Tokens& tokens_;
  const std::multimap<std::string_view, Range> routines_ = editor_.routines();
  // For each token.
  std::vector<bool> is_in_block_;
  std::vector<bool> may_be_left_out_;  ///< By `ifdef or translate_off, inside its module.
};

}  // namespace

std::vector<bool> find_startup_code(const Syntax& syntax) {
  const Tokens& tokens = syntax.tokens;
  std::multimap<std::string_view, Range> routines = syntax.routines();
  std::vector<Range> pending;
  for (const Range procedure : syntax.procedures) {
    if (tokens[procedure.first].text == "initial") pending.push_back(procedure);
  }
  routines.merge(macros_in(tokens));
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

void mark_array_contents(Editor& editor) { ContentsMarker(editor).mark_all(); }

}  // namespace gamechip::hdl::verilog
