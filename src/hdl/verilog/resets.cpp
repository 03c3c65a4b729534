#include "hdl/verilog/resets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gamechip::hdl::verilog {
namespace {

/// The `if` that a block ends with, inside any number of `begin`s.
Range final_if(const Tokens& tokens, Range statement) {
  while (tokens[statement.first].text == "begin") {
    const Range inside = inside_of(tokens, statement);
    for (std::size_t i = inside.first; i < inside.end; i = statement.end) {
      statement = statement_at(tokens, i);
      if (statement.empty()) return {};
    }
    if (inside.empty()) return {};
  }
  return tokens[statement.first].text == "if" ? statement : Range{};
}

bool has_whole_conditionals(const Tokens& tokens, Range range) {
  int depth = 0;
  for (std::size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].is_any_of({"`ifdef", "`ifndef"})) ++depth;
    if (tokens[i].is_any_of({"`elsif", "`else", "`endif"}) && depth == 0) return false;
    if (tokens[i].text == "`endif") --depth;
  }
  return depth == 0;
}

/// Where the statements mention an edge's signal.
std::vector<Range> mentions_of(const Tokens& tokens, Range edge, Range statements) {
  const auto signal = tokens.all().subspan(edge.first + 1, edge.end - edge.first - 1);
  std::vector<Range> mentions;
  for (std::size_t i = statements.first; i + signal.size() <= statements.end; ++i) {
    const auto here = tokens.all().subspan(i, signal.size());
    if (tokens[i - 1].text != "." &&
        std::ranges::equal(here, signal, {}, &Token::text, &Token::text))
      mentions.push_back({i, i + signal.size()});
  }
  return mentions;
}

}  // namespace

void keep_reset_only_registers(Editor& editor, Range procedure) {
  const Tokens& tokens = editor.tokens;
  if (edges_of(tokens, procedure).size() < 2) return;
  const Range choice = final_if(tokens, body_of(tokens, procedure));
  if (choice.empty()) return;
  const Range condition{choice.first + 1, tokens.after(choice.first + 1)};
  const Range reset = statement_at(tokens, condition.end);
  if (reset.empty() || tokens[reset.end].text != "else" ||
      !has_whole_conditionals(tokens, {condition.first, reset.end}))
    return;
  // slang would drop the statement if it could tell that the condition is false.
  editor.insert_after(reset.end, fmt::format("if (|{} & 1'b0) {} else", editor.text(condition),
                                             editor.copy(reset)));
}

bool separate_reset_from_clock(Editor& editor, Range procedure) {
  const Tokens& tokens = editor.tokens;
  const Range body = body_of(tokens, procedure);
  const Range statements = inside_of(tokens, body);
  std::vector<std::string> clocks;
  std::vector<std::string> resets;
  std::string on_reset;
  for (const Range edge : edges_of(tokens, procedure)) {
    if (!tokens[edge.first].is_any_of({"posedge", "negedge"}) || edge.first + 1 == edge.end)
      return false;
    const bool rises = tokens[edge.first].text == "posedge";
    std::map<std::size_t, std::string> active;
    for (const Range mention : mentions_of(tokens, edge, statements)) {
      active[mention.first] = rises ? "1'b1" : "1'b0";
      for (std::size_t i = mention.first + 1; i < mention.end; ++i) active[i] = "";
    }
    if (active.empty()) {
      clocks.push_back(editor.text(edge));
      continue;
    }
    resets.push_back(
        fmt::format("{}1'({})", rises ? "" : "!", editor.text({edge.first + 1, edge.end})));
    // The last reset needs no test, since one of them is active.
    const std::string copy = editor.copy(statements, std::move(active));
    on_reset = on_reset.empty()
                   ? fmt::format("begin {} end", copy)
                   : fmt::format("if ({}) begin {} end else {}", resets.back(), copy, on_reset);
  }
  if (clocks.size() != 1 || resets.empty()) return false;

  const std::string any = editor.fresh_name();
  editor.declare_before(procedure, fmt::format("wire {} = {};", any, fmt::join(resets, " || ")));
  editor.replace({procedure.first + 2, body.first},
                 fmt::format("({} or posedge {})", clocks.front(), any));
  editor.wrap(statements, fmt::format("if ({}) {} else begin", any, on_reset), "end");
  return true;
}

}  // namespace gamechip::hdl::verilog
