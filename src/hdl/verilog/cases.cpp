#include "hdl/verilog/cases.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gamechip::hdl::verilog {
namespace {

/// Whether an attribute before the `case`, or a comment after its head, says `full_case`.
bool is_called_full(const Syntax& syntax, std::size_t keyword) {
  const Tokens& tokens = syntax.tokens;
  if (tokens.spell(keyword - 2, {"*", ")"})) {
    for (std::size_t i = keyword - 3; i < keyword && !tokens[i].is_any_of({"(", ";"}); --i) {
      if (tokens[i].text == "full_case") return true;
    }
  }
  const std::string_view comment = syntax.gap_before(tokens.after(keyword + 1));
  const auto says = [&](std::string_view word) { return comment.find(word) != std::string::npos; };
  return says("full_case") && (says("synopsys") || says("synthesis"));
}

bool has_wildcards(const Token& token) {
  return token.kind == Token::Kind::kNumber &&
         token.text.find_first_of("?zZxX") != std::string::npos;
}

bool joins_wildcards_with_signals(const Syntax& syntax, Range value) {
  bool has_wildcard = false;
  bool has_signal = false;
  for (std::size_t i = value.first; i < value.end; ++i) {
    has_signal = has_signal || syntax.declarations.signal_at(i) != nullptr;
    has_wildcard = has_wildcard || has_wildcards(syntax.tokens[i]);
  }
  return has_wildcard && has_signal;
}

/// The value with each wildcard as 0, or as 1 if `invert` is "~". A cast to `longint` clears them.
std::string without_wildcards(const Syntax& syntax, Range value, std::string_view invert) {
  std::string text;
  std::size_t copied = value.first;
  for (std::size_t i = value.first + 1; i < value.end; ++i) {
    if (!has_wildcards(syntax.tokens[i])) continue;
    text += fmt::format("{0} {{{2}($bits({1}))'(longint'({{{2}{1}}}))}} ",
                        syntax.text({copied, i - 1}), syntax.text({i - 1, i + 1}), invert);
    copied = i + 1;
  }
  return text + syntax.text({copied, value.end});
}

/// The test for one value of a `case`. `widest` is a 0 of the type to which all values widen.
std::string test_for(const Syntax& syntax, std::size_t keyword, Range value,
                     std::string_view widest) {
  const Range head{keyword + 1, syntax.tokens.after(keyword + 1)};
  const std::string selector = syntax.text(head);
  if (syntax.tokens[head.end].text == "inside")
    return fmt::format("{} inside {{{}}}", selector, syntax.text(value));
  const bool is_exact = syntax.tokens[keyword].text == "case";
  if (is_exact || !joins_wildcards_with_signals(syntax, value))
    return fmt::format("{} {} (1 ? ({}) : {})", selector, is_exact ? "===" : "==?",
                       syntax.text(value), widest);
  return fmt::format("({0} | ({1}) ^ ({2})) == ({2} | {3})", selector,
                     without_wildcards(syntax, value, ""), without_wildcards(syntax, value, "~"),
                     widest);
}

}  // namespace

bool spell_out_case(Editor& editor, std::size_t keyword) {
  const Tokens& tokens = editor.tokens;
  const auto items = case_items(tokens, keyword);
  if (!items || tokens[keyword].block_extent == 0) return false;
  const Range head{keyword + 1, tokens.after(keyword + 1)};
  const bool is_inside = tokens[head.end].text == "inside";
  // A `case` widens all of its values to one type. Here a constant of that type does so.
  const std::string widest = editor.fresh_name();
  std::string all_values = editor.text(head);
  std::string later_matches = "1'b0";
  for (auto item = items->rbegin(); item != items->rend(); ++item) {
    std::vector<std::string> tests;
    for (const Range range : item->values) {
      if (!is_inside) all_values += fmt::format(" | ({})", editor.text(range));
      tests.push_back(test_for(editor, keyword, range, widest));
    }
    const std::string test = tests.empty() ? fmt::format("!({})", later_matches)
                                           : fmt::format("{}", fmt::join(tests, " || "));
    if (!tests.empty()) later_matches += " || " + test;

    const std::string choice =
        tests.empty() && item == items->rbegin() ? "" : fmt::format("if ({})", test);
    editor.replace(item->label, fmt::format("else {} begin ", choice));
    editor.insert_after(item->body.end - 1, "end");
  }
  editor.replace(
      {tokens[keyword - 1].is_qualifier() ? keyword - 1 : keyword, head.end + (is_inside ? 1 : 0)},
      fmt::format("begin localparam type({}) {} = 0; if (0); ", all_values, widest));
  editor.replace(keyword + tokens[keyword].block_extent - 1, "end");
  return true;
}

bool has_variable_pattern(const Syntax& syntax, std::size_t keyword) {
  const Tokens& tokens = syntax.tokens;
  const auto is_mixed = [&](Range value) {
    // To a `casez`, an `x` is no wildcard.
    const auto has_x = [](const Token& token) {
      return has_wildcards(token) && token.text.find_first_of("xX") != std::string::npos;
    };
    return joins_wildcards_with_signals(syntax, value) &&
           (tokens[keyword].text == "casex" ||
            std::ranges::none_of(tokens.all().subspan(value.first, value.end - value.first),
                                 has_x));
  };
  if (tokens[keyword].text == "case") return false;
  return std::ranges::any_of(
      case_items(tokens, keyword).value_or(std::vector<CaseItem>{}),
      [&](const CaseItem& item) { return std::ranges::any_of(item.values, is_mixed); });
}

void mark_case(Editor& editor, std::size_t keyword) {
  const Token& before = editor.tokens[keyword - 1];
  if (editor.tokens[keyword].text != "case") {
    editor.insert_before(before.is_qualifier() ? keyword - 1 : keyword,
                         fmt::format("(* {} *)", Translation::kWildcardsAttribute));
  }
  if (!before.is_any_of({"unique", "priority"}) && !is_called_full(editor, keyword)) return;
  const bool has_default =
      std::ranges::any_of(case_items(editor.tokens, keyword).value_or(std::vector<CaseItem>{}),
                          [](const CaseItem& item) { return item.values.empty(); });
  if (before.is_qualifier()) editor.replace(keyword - 1, "");
  if (!has_default) editor.insert_before(keyword, "priority");
}

}  // namespace gamechip::hdl::verilog
