#include "hdl/verilog/declarations.hpp"

#include <algorithm>

namespace gamechip::hdl::verilog {
namespace {

bool makes_constant(const Token& token) {
  return token.is_any_of({"parameter", "localparam", "genvar"});
}

bool have_same_bounds(const Declaration& a, const Declaration& b) {
  return std::ranges::equal(a.left, b.left, {}, &Token::text, &Token::text) &&
         std::ranges::equal(a.right, b.right, {}, &Token::text, &Token::text);
}

/// A port may be declared twice, and so may anything under `ifdef and `else.
void merge(Declaration& known, const Declaration& again) {
  const bool is_constant = known.is_constant && again.is_constant;
  if (!have_same_bounds(known, again)) {
    if (known.ends_at_zero()) known = again;
    known.has_portable_bounds = false;
  }
  known.is_constant = is_constant;
}

}  // namespace

bool is_type_word(const Token& token) {
  return token.kind == Token::Kind::kKeyword &&
         (makes_constant(token) ||
          token.is_any_of({"typedef", "function", "automatic", "input", "output", "inout", "var",
                           "wire", "tri", "reg", "logic", "bit", "byte", "shortint", "int",
                           "integer", "longint", "signed", "unsigned"}));
}

bool Declaration::ends_at_zero() const {
  return left.empty() || (right.size() == 1 && right.front().text == "0");
}

Declarations::Declarations(std::span<const Token> tokens)
    : tokens_(tokens), scopes_(1), scope_of_(tokens.size()) {
  std::size_t scope = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_any_of({"module", "function", "task", "begin"})) {
      scopes_.push_back({scope, scopes_[scope].is_in_function || tokens[i].text == "function"});
      scope = scopes_.size() - 1;
    }
    if (tokens[i].is_any_of({"endfunction", "endtask", "end"})) scope = scopes_[scope].parent;
    if (tokens[i].text == "endmodule") scope = 0;
    scope_of_[i] = scope;
  }

  std::size_t struct_end = 0;
  for (std::size_t i = 0; i < tokens.size();) {
    if (tokens[i].text == "packed" && i >= struct_end) {
      struct_end = after_brackets(tokens, token_at(tokens, i + 1).text == "{" ? i + 1 : i + 2);
    }
    const bool declares = is_type_word(tokens[i]) || is_type_name(i);
    i = declares ? read_declaration(i, i < struct_end ? members_ : scopes_[scope_of_[i]]) : i + 1;
  }
}

const Declaration* Declarations::find(std::size_t index) const {
  constexpr int kDeepest = 200;
  if (!token_at(tokens_, index).is_name()) return nullptr;
  const bool is_member = token_at(tokens_, index - 1).text == ".";
  const Scope* scope = is_member ? &members_ : &scopes_[scope_of_[index]];
  for (int depth = 0; depth < kDeepest; ++depth) {
    const auto found = scope->names.find(tokens_[index].text);
    if (found != scope->names.end()) return &found->second;
    if (is_member || scope == scopes_.data()) break;
    scope = &scopes_[scope->parent];
  }
  return nullptr;
}

bool Declarations::is_type_name(std::size_t index) const {
  const Declaration* found = find(index);
  return found != nullptr && found->is_type && token_at(tokens_, index + 1).is_name();
}

/// Returns the index after it.
std::size_t Declarations::read_type(std::size_t i, Declaration& type) const {
  for (; is_type_word(token_at(tokens_, i)); ++i) {
    type.is_constant = type.is_constant || makes_constant(tokens_[i]);
    type.is_type = type.is_type || tokens_[i].text == "typedef";
  }
  if (token_at(tokens_, i + 1).text == "::") i += 2;
  if (is_type_name(i)) {
    const Declaration& named = *find(i);
    type.left = named.left;
    type.right = named.right;
    // A name in them may be a package's.
    type.has_portable_bounds = named.has_portable_bounds && named.left.size() == 1 &&
                               named.right.size() == 1 && !named.left.front().is_name() &&
                               !named.right.front().is_name();
    return i + 1;
  }
  if (token_at(tokens_, i).text != "[") return i;

  const std::size_t colon = end_of_expression(tokens_, i + 1);
  const std::size_t after = after_brackets(tokens_, i);
  type.left = tokens_.subspan(i + 1, colon - i - 1);
  if (colon + 1 < after) type.right = tokens_.subspan(colon + 1, after - colon - 2);
  type.has_portable_bounds = !type.right.empty();
  return after;
}

/// Such as `reg [3:0] a = 1, b [4]`. Returns the index after it.
std::size_t Declarations::read_declaration(std::size_t first, Scope& scope) const {
  Declaration type{.is_in_function = scope.is_in_function};
  std::size_t i = read_type(first, type);
  while (token_at(tokens_, i).is_name()) {
    const std::string_view name = tokens_[i].text;
    if (token_at(tokens_, ++i).is_name()) continue;  // That was a type of which nothing is known.
    Declaration declared = type;
    for (; token_at(tokens_, i).text == "["; i = after_brackets(tokens_, i)) ++declared.dimensions;
    const auto [known, is_new] = scope.names.emplace(name, declared);
    if (!is_new) merge(known->second, declared);

    if (token_at(tokens_, i).text == "=") i = end_of_expression(tokens_, i);
    if (token_at(tokens_, i).text != "," || is_type_name(i + 1)) break;
    ++i;
  }
  return i;
}

}  // namespace gamechip::hdl::verilog
