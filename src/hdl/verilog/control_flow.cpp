#include "hdl/verilog/control_flow.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gamechip::hdl::verilog {
namespace {

std::vector<std::size_t> disables_of(const Tokens& tokens, Range block) {
  std::vector<std::size_t> disables;
  for (std::size_t i = block.first; i < block.end; ++i) {
    if (tokens.spell(i, {"disable", tokens[block.first + 2].text, ";"})) disables.push_back(i);
  }
  return disables;
}

Range first_disabled_block(const Tokens& tokens, Range procedure) {
  Range first;
  for (std::size_t i = procedure.first; i < (first.empty() ? procedure : first).end; ++i) {
    const Range block = tokens.spell(i, {"begin", ":"}) ? statement_at(tokens, i) : Range{};
    if (!disables_of(tokens, block).empty()) first = block;
  }
  return first;
}

}  // namespace

void rewrite_as_for_loop(Editor& editor, std::size_t keyword) {
  const Tokens& tokens = editor.tokens;
  if (tokens[keyword].text == "forever") return editor.replace(keyword, "for (; 1;)");
  const std::string counter = editor.fresh_name();
  if (tokens[keyword].text == "repeat") {
    editor.replace(keyword, fmt::format("for (int {0} = 0, {0}n = ", counter));
    editor.insert_after(tokens.after(keyword + 1) - 1,
                        fmt::format("; {0} < {0}n; {0}++)", counter));
    return;
  }
  const std::size_t tail = statement_at(tokens, keyword + 1).end;
  if (tokens[tail].text != "while") return;
  const Range condition{tail + 1, tokens.after(tail + 1)};
  editor.replace(keyword, fmt::format("begin for (bit {0} = 1; {0} || {1}; {0} = 0)", counter,
                                      editor.text(condition)));
  editor.replace({tail, condition.end + 1}, "end");
}

void rewrite_first_disable(Editor& editor, Range procedure) {
  const Tokens& tokens = editor.tokens;
  const Range block = first_disabled_block(tokens, procedure);
  if (block.empty()) return;
  const Range inside = inside_of(tokens, block);
  std::vector<Range> loops;
  for (std::size_t i = inside.first; i < inside.end; ++i) {
    // The other loops are rewritten first.
    if (tokens[i].is_any_of({"repeat", "do"})) return;
    if (tokens[i].is_any_of({"for", "foreach", "while"})) loops.push_back(statement_at(tokens, i));
    // The new loop would catch a jump that is meant for an outer one.
    const auto holds_it = [i](Range loop) { return loop.contains(i); };
    if (tokens[i].is_any_of({"break", "continue"}) && std::ranges::none_of(loops, holds_it)) return;
  }
  if (std::ranges::any_of(loops, &Range::empty)) return;

  const std::string left = editor.fresh_name();
  editor.wrap(
      inside,
      fmt::format("begin automatic bit {0} = 0; for (int {0}n = 0; {0}n < 1; {0}n++) begin", left),
      "end end");
  for (const Range loop : loops)
    editor.wrap(loop, "begin", fmt::format("if ({}) break; end", left));
  for (const std::size_t i : disables_of(tokens, block))
    editor.replace({i, i + 3}, fmt::format("begin {} = 1; break; end", left));
}

void generate_initial_loop(Editor& editor, Range procedure) {
  const Tokens& tokens = editor.tokens;
  const Range loop = inside_of(tokens, body_of(tokens, procedure));
  if (!tokens.spell(loop.first, {"for", "("}) || statement_at(tokens, loop.first).end != loop.end)
    return;
  const std::size_t counter = tokens.find({loop.first + 2, loop.end}, {"=", ";"}) - 1;
  editor.replace({procedure.first, counter}, "for (genvar ");
  editor.insert_after(tokens.after(loop.first + 1) - 1, "initial");
  editor.replace({loop.end, procedure.end}, "");
}

}  // namespace gamechip::hdl::verilog
