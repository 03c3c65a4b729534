#include "hdl/verilog/side_effects.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gamechip::hdl::verilog {
namespace {

/// Whether the token and the next are one operator, such as `++`.
bool is_doubled(const Syntax& syntax, std::size_t i,
                std::initializer_list<std::string_view> marks) {
  return syntax.tokens[i].is_any_of(marks) && syntax.tokens[i + 1].text == syntax.tokens[i].text &&
         syntax.gap_before(i + 1).empty();
}

using Mentions = std::map<std::string_view, int>;

Mentions mentions_in(const Tokens& tokens, Range range) {
  Mentions mentions;
  for (std::size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].is_name()) ++mentions[tokens[i].text];
  }
  return mentions;
}

/// The `=` of an assignment, and not of a comparison.
bool is_assignment_sign(const Tokens& tokens, std::size_t i) {
  return tokens[i].text == "=" && tokens[i + 1].text != "=" &&
         !tokens[i - 1].is_any_of({"=", "!", "<", ">"});
}

/// A variable that is only declared outside the function is its own all the same.
bool changes_signals(const Syntax& syntax, Range function, const Mentions& everywhere) {
  const Tokens& tokens = syntax.tokens;
  const Mentions inside = mentions_in(tokens, function);
  const auto is_outer = [&](std::size_t name) {
    const Declaration* declared = syntax.declarations.signal_at(name);
    return declared != nullptr && !function.contains(declared->name) &&
           everywhere.at(tokens[name].text) > inside.at(tokens[name].text) + 1 &&
           tokens[name].text != tokens[routine_name(tokens, function.first)].text;
  };
  for (std::size_t i = function.first; i < function.end; ++i) {
    if (tokens[i].is_any_of({"output", "inout"})) return true;
    if (is_doubled(syntax, i, {"+", "-"}) && tokens[i + 2].text == ";" && is_outer(i - 1))
      return true;
  }
  return std::ranges::any_of(assignments_in(tokens, function),
                             [&](const Assignment& each) { return is_outer(each.target.first); });
}

/// For each token, whether a `?`, `&&` or `||` before it decides if it is evaluated.
std::vector<bool> find_conditional_tokens(const Syntax& syntax) {
  struct Bracket {
    bool is_conditional = false;  ///< As a whole.
    bool after_operator = false;
    bool after_question = false;
  };
  std::vector<Bracket> open(1);
  std::vector<bool> conditional(syntax.tokens.size());
  for (std::size_t i = 0; i < conditional.size(); ++i) {
    const Token& token = syntax.tokens[i];
    Bracket& inner = open.back();
    conditional[i] = inner.is_conditional || inner.after_operator || inner.after_question;
    if (token.text == "?") inner.after_question = true;
    if (is_doubled(syntax, i, {"&", "|"})) inner.after_operator = true;
    if (token.text == ":") inner.after_operator = false;
    if (token.is_any_of({";", ",", "begin", "end"}) || token.macro != syntax.tokens[i + 1].macro)
      inner = {inner.is_conditional};
    if (token.is_any_of({"(", "[", "{"})) open.push_back({conditional[i]});
    if (token.is_any_of({")", "]", "}"}) && open.size() > 1) open.pop_back();
  }
  return conditional;
}

}  // namespace

std::vector<std::size_t> misread_side_effects(const Syntax& syntax) {
  const Tokens& tokens = syntax.tokens;
  std::vector<bool> is_unsafe = find_conditional_tokens(syntax);
  const Mentions mentions = mentions_in(tokens, {0, tokens.size()});
  std::set<std::string_view> impure;
  for (const Range procedure : syntax.procedures) {
    if (tokens[procedure.first].text == "function" && changes_signals(syntax, procedure, mentions))
      impure.insert(tokens[routine_name(tokens, procedure.first)].text);
    for (const auto& [target, value, is_blocking] : assignments_in(tokens, procedure)) {
      if (!is_blocking || tokens[target.end].text == "=") continue;
      std::fill_n(is_unsafe.begin() + static_cast<std::ptrdiff_t>(target.first),
                  target.end - target.first, true);
    }
  }

  std::vector<std::size_t> found;
  bool is_continuous = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_any_of({"assign", "wire", ";"})) is_continuous = tokens[i].text != ";";
    // A call with constants would not reach a function's own lasting variable.
    if (tokens[i].text == "static" && tokens[i - 1].text != "function" &&
        tokens[range_around(syntax.procedures, i).first].text == "function")
      found.push_back(i);
    const bool is_call = tokens[i + 1].text == "(" && impure.contains(tokens[i].text);
    const bool is_change =
        is_doubled(syntax, i, {"+", "-"}) || (is_unsafe[i] && is_assignment_sign(tokens, i) &&
                                              tokens[end_of_expression(tokens, i + 1)].text == ")");
    if (is_call ? is_unsafe[i] || is_continuous : is_unsafe[i] && is_change) found.push_back(i);
  }
  return found;
}

}  // namespace gamechip::hdl::verilog
