#include "hdl/verilog/statements.hpp"

#include <algorithm>

#include "hdl/verilog/declarations.hpp"

namespace gamechip::hdl::verilog {
namespace {

constexpr std::size_t kNoEnd = 0;

std::size_t after_label(const Tokens& tokens, std::size_t i) {
  return tokens[i].text == ":" && tokens[i + 1].is_name() ? i + 2 : i;
}

/// For the `begin` or the `case` at `first`.
std::size_t after_block(const Tokens& tokens, std::size_t first) {
  const std::size_t extent = tokens[first].block_extent;
  return extent == 0 ? kNoEnd : after_label(tokens, first + extent);
}

/// Passes the directives that choose among the items of a `case`.
std::size_t after_conditionals(const Tokens& tokens, std::size_t i) {
  while (tokens[i].is_conditional_directive())
    i += tokens[i].is_any_of({"`else", "`endif"}) ? 1 : 2;
  return i;
}

/// Passes what only governs the statement after it, such as `for (...)`, `#1` or a label.
std::size_t after_prefixes(const Tokens& tokens, std::size_t i) {
  while (i < tokens.size()) {
    if (tokens[i].is_any_of({"for", "foreach", "while", "repeat", "@", "#"}) ||
        (tokens[i].is_name() && tokens[i + 1].text == ":")) {
      i = tokens.after(i + 1);
    } else if (tokens[i].text == "forever" || tokens[i].is_qualifier() ||
               tokens.spell(i, {"(", "*"})) {
      i = tokens.after(i);
    } else {
      break;
    }
  }
  return i;
}

std::size_t after_simple_statement(const Tokens& tokens, std::size_t first) {
  const std::size_t stop = tokens.find(
      {first, tokens.size()}, {";", "begin", "else", "end", "endcase", "endmodule", "endfunction"});
  if (tokens[stop].text == ";") return stop + 1;
  return tokens[first].kind == Token::Kind::kDirective ? stop : kNoEnd;  // A macro has the `;`.
}

std::size_t after_statement(const Tokens& tokens, std::size_t i) {
  std::vector<std::string_view> open;  // Each `if` and `do` that may still have a tail.
  while (true) {
    for (i = after_prefixes(tokens, i); tokens[i].is_any_of({"if", "do"});) {
      open.push_back(tokens[i].text);
      i = after_prefixes(tokens, open.back() == "if" ? tokens.after(i + 1) : i + 1);
    }
    i = tokens[i].is_any_of({"begin", "case", "casez", "casex"})
            ? after_block(tokens, i)
            : after_simple_statement(tokens, i);
    for (; i != kNoEnd && !open.empty(); open.pop_back()) {
      if (open.back() == "if" && tokens[i].text == "else") break;
      if (open.back() == "do") i = after_simple_statement(tokens, i);
    }
    if (i == kNoEnd || open.empty()) return i;
    open.pop_back();
    ++i;
  }
}

}  // namespace

std::size_t end_of_expression(const Tokens& tokens, std::size_t first) {
  int questions = 0;
  for (std::size_t i = first; i < tokens.size(); i = tokens.after(i)) {
    const Token& token = tokens[i];
    if (token.text == "?") ++questions;
    if (token.is_any_of(
            {";", ",", ")", "]", "}", "begin", "end", "else", "endcase", "endmodule"}) ||
        (token.text == ":" && questions-- == 0))
      return i;
  }
  return tokens.size();
}

std::vector<Range> list_at(const Tokens& tokens, std::size_t open) {
  std::vector<Range> list;
  const std::size_t close = tokens.after(open) - 1;
  for (std::size_t i = open + 1; i < close; i = list.back().end + 1) {
    list.push_back({i, tokens.find({i, close}, {",", "or"})});
  }
  return list;
}

Range statement_at(const Tokens& tokens, std::size_t first) {
  const std::size_t end = after_statement(tokens, first);
  return end > first && tokens[end - 1].macro == tokens[first].macro ? Range{first, end} : Range{};
}

std::vector<Range> procedures_in(const Tokens& tokens) {
  std::vector<Range> procedures;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    std::size_t end = kNoEnd;
    if (tokens[i].starts_always_block() || tokens[i].text == "initial") {
      end = statement_at(tokens, i + 1).end;
    } else if (tokens[i].starts_subroutine()) {
      end = tokens.find({i + 1, tokens.size()}, {"endfunction", "endtask", "function", "task"});
      end = tokens[end].text.starts_with("end") ? end + 1 : kNoEnd;
    }
    if (end == kNoEnd) continue;
    procedures.push_back({i, end});
    i = end - 1;
  }
  return procedures;
}

std::multimap<std::string_view, Range> macros_in(const Tokens& tokens) {
  std::multimap<std::string_view, Range> macros;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text != "`define") continue;
    Range definition{i, i};
    while (tokens[definition.end].macro == tokens[i].macro) ++definition.end;
    macros.emplace(tokens[i + 1].text, definition);
    i = definition.end - 1;
  }
  return macros;
}

Range range_around(std::span<const Range> ranges, std::size_t index) {
  const auto range = std::ranges::upper_bound(ranges, index, {}, &Range::end);
  return range != ranges.end() && range->contains(index) ? *range : Range{};
}

Range body_of(const Tokens& tokens, Range procedure) {
  const std::size_t first = procedure.first + 1;
  return {tokens[first].text == "@" ? tokens.after(first + 1) : first, procedure.end};
}

std::vector<Range> edges_of(const Tokens& tokens, Range procedure) {
  if (!tokens.spell(procedure.first + 1, {"@", "("})) return {};
  std::vector<Range> edges = list_at(tokens, procedure.first + 2);
  std::erase_if(edges,
                [&](Range edge) { return tokens.find(edge, {"posedge", "negedge"}) == edge.end; });
  return edges;
}

std::vector<Range> outer_loops(const Tokens& tokens, Range procedure) {
  std::vector<Range> loops;
  for (std::size_t i = procedure.first; i < procedure.end; ++i) {
    if (!tokens[i].is_any_of({"for", "foreach", "while", "repeat", "do", "forever"})) continue;
    const Range loop = statement_at(tokens, i);
    loops.push_back(loop.empty() ? Range{i, procedure.end} : loop);
    i = loops.back().end - 1;
  }
  return loops;
}

Range inside_of(const Tokens& tokens, Range statement) {
  if (statement.empty() || tokens[statement.first].text != "begin") return statement;
  Range inside{after_label(tokens, statement.first + 1),
               statement.end - (tokens[statement.end - 1].text == "end" ? 1 : 3)};
  while (!inside.empty() && !declarations_at(tokens, inside.first).empty()) {
    inside.first = tokens.find(inside, {";"}) + 1;
  }
  return inside;
}

bool is_event_control(const Tokens& tokens, std::size_t index) {
  return tokens[index].is_any_of({"@", "repeat"}) || tokens[index - 1].text == "@" ||
         tokens.spell(index - 2, {"@", "("});
}

std::optional<std::vector<CaseItem>> case_items(const Tokens& tokens, std::size_t keyword) {
  std::vector<CaseItem> items;
  std::size_t i = tokens.after(keyword + 1);
  if (tokens[i].text == "inside") ++i;
  for (i = after_conditionals(tokens, i); tokens[i].text != "endcase";
       i = after_conditionals(tokens, items.back().body.end)) {
    CaseItem& item = items.emplace_back(CaseItem{.label = {i, i}});
    if (tokens[i].text == "default") {
      item.label.end += tokens[i + 1].text == ":" ? 2 : 1;
    } else {
      do {
        item.values.push_back({item.label.end, end_of_expression(tokens, item.label.end)});
        item.label.end = item.values.back().end + 1;
      } while (tokens[item.label.end - 1].text == ",");
      // A macro may stand for whole items.
      if (tokens[item.label.end - 1].text != ":" ||
          tokens.find(item.label, {"default"}) < item.label.end)
        return {};
    }
    item.body = statement_at(tokens, item.label.end);
    if (item.body.empty()) return {};
  }
  return items;
}

std::vector<Assignment> assignments_in(const Tokens& tokens, Range range) {
  std::vector<Assignment> assignments;
  for (std::size_t i = range.first; i < range.end; i = tokens.after(i)) {
    if (tokens[i].text == "return") i = end_of_expression(tokens, i + 1);
    if (!tokens[i].is_name()) continue;
    std::size_t sign = i + 1;
    while (tokens[sign].is_any_of({"[", "."}))
      sign = tokens[sign].text == "." ? sign + 2 : tokens.after(sign);
    const bool has_two_marks = tokens[sign].is_any_of({"<", "+", "-", "*", "|", "&", "^"});
    const std::size_t value = sign + (has_two_marks ? 2 : 1);
    if (tokens[value - 1].text != "=" || tokens[value].text == "=") continue;
    const std::size_t end = end_of_expression(tokens, value);
    if (tokens[end].text == ";")
      assignments.push_back({{i, sign}, {value, end}, tokens[sign].text != "<"});
    i = end;
  }
  return assignments;
}

bool is_plain_target(const Tokens& tokens, std::size_t name) {
  const std::vector<Assignment> found = assignments_in(tokens, {name, name + 1});
  // In `y = m[i] <= 3;` the sign compares.
  const Token& before = tokens[name - 1];
  return !found.empty() && tokens[found.front().target.end].is_any_of({"=", "<"}) &&
         (before.kind != Token::Kind::kMark || before.is_any_of({";", ")", ":"}));
}

}  // namespace gamechip::hdl::verilog
