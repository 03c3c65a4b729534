#include "hdl/verilog/workarounds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/verilog/arrays.hpp"
#include "hdl/verilog/cases.hpp"
#include "hdl/verilog/defparams.hpp"
#include "hdl/verilog/resets.hpp"
#include "hdl/verilog/side_effects.hpp"
#include "hdl/verilog/startup.hpp"
#include "hdl/verilog/tables.hpp"

namespace gamechip::hdl::verilog {
namespace {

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

void adjust_words(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  const std::vector<bool> at_start = find_startup_code(editor);
  for (const std::size_t i : misread_side_effects(editor))
    editor.insert_before(i, kSideEffectMacro);
  adjust_declarations(editor);
  move_defparams_to_instances(editor);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    adjust_statement(editor, i);
    if (tokens[i].loads_memory()) load_through_flat_array(editor, i);
    // At the start, read_slang crashes on a `while`.
    if (at_start[i] && tokens[i].text == "while" && tokens[tokens.after(i + 1)].text != ";") {
      editor.replace(i, "for (;");
      editor.insert_after(tokens.after(i + 1) - 1, ";)");
    }
    if (tokens[i].starts_case()) adjust_case(editor, i, at_start[i]);
  }
}

void adjust_resets(Editor& editor) {
  for (const Range procedure : editor.procedures) keep_reset_only_registers(editor, procedure);
}

}  // namespace

Translation apply_workarounds(Translation source) {
  // A later step may copy or remove what an earlier one has changed.
  if (source.limits.is_project) {
    apply_in_turn(source, {turn_cases_into_memories, mark_array_contents, balance_if_chains,
                           make_word_writes_nonblocking, keep_swept_arrays_in_registers});
  }
  apply_in_turn(source, {adjust_array_accesses, adjust_words, adjust_resets});
  return source;
}

}  // namespace gamechip::hdl::verilog
