#include "hdl/verilog/declarations.hpp"

#include <algorithm>

#include "hdl/verilog/statements.hpp"

namespace gamechip::hdl::verilog {
namespace {

bool is_type_word(const Token& token) {
  return token.kind == Token::Kind::kKeyword &&
         token.is_any_of({"input",   "output",    "inout",    "wire",      "tri",       "wand",
                          "wor",     "supply0",   "supply1",  "reg",       "logic",     "bit",
                          "byte",    "int",       "shortint", "longint",   "integer",   "real",
                          "signed",  "var",       "unsigned", "const",     "static",    "enum",
                          "struct",  "union",     "packed",   "automatic", "parameter", "genvar",
                          "typedef", "localparam"});
}

std::size_t after_ranges(const Tokens& tokens, std::size_t i) {
  while (tokens[i].text == "[") i = tokens.after(i);
  return i;
}

std::size_t after_type(const Tokens& tokens, std::size_t i) {
  const std::size_t first = i;
  while (is_type_word(tokens[i]) || (i > first && tokens[i].is_any_of({"[", "{"})))
    i = tokens.after(i);
  // A name is a type's if another name follows it.
  const std::size_t last = tokens[i + 1].text == "::" ? i + 2 : i;
  const std::size_t next = after_ranges(tokens, last + 1);
  return tokens[i].is_name() && tokens[next].is_name() ? next : i;
}

bool may_start_declaration(const Tokens& tokens, std::size_t i) {
  const Token& before = tokens[i - 1];
  const bool ends_label = tokens[i - 2].text == ":" && tokens[i - 3].kind == Token::Kind::kKeyword;
  return is_type_word(tokens[i]) || i == 0 || ends_label || before.is_any_of({";", "(", ","}) ||
         before.kind == Token::Kind::kKeyword;
}

}  // namespace

std::vector<Declaration> declarations_at(const Tokens& tokens, std::size_t first) {
  std::vector<Declaration> declarations;
  const Range type{first, after_type(tokens, first)};
  for (std::size_t i = type.end; !type.empty() && tokens[i].is_name();) {
    Declaration declaration{.type = type, .name = i};
    for (++i; tokens[i].text == "["; i = tokens.after(i)) ++declaration.dimensions;
    if (tokens[i].text == "=") {
      declaration.value = {i + 1, end_of_expression(tokens, i + 1)};
      i = declaration.value.end;
    }
    if (!tokens[i].is_any_of({",", ";", ")"})) break;
    declaration.end = i;
    declarations.push_back(declaration);
    if (tokens[i++].text != ",") break;
  }
  return declarations;
}

Declarations::Declarations(const Tokens& tokens) : tokens_(tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_any_of({"endmodule", "endpackage", "endinterface"})) module_ends_.push_back(i);
    if (!may_start_declaration(tokens, i)) continue;
    const std::vector<Declaration> found = declarations_at(tokens, i);
    for (const Declaration& declaration : found) {
      by_name_[key_of(declaration.name)].push_back(all_.size());
      all_.push_back(declaration);
    }
    if (!found.empty()) i = found.back().end;
  }
}

std::size_t Declarations::module_of(std::size_t index) const {
  return std::ranges::lower_bound(module_ends_, index) - module_ends_.begin();
}

std::span<const Declaration> Declarations::within(Range range) const {
  return {std::ranges::lower_bound(all_, range.first, {}, &Declaration::name),
          std::ranges::lower_bound(all_, range.end, {}, &Declaration::name)};
}

const Declaration* Declarations::of(std::size_t index) const {
  const auto found = by_name_.find(key_of(index));
  if (found == by_name_.end()) return nullptr;
  const Declaration* last = last_before(found->second, index + 1);
  return last != nullptr ? last : &all_[found->second.front()];
}

const Declaration* Declarations::signal_at(std::size_t index) const {
  const Declaration* declared = tokens_[index].is_name() ? of(index) : nullptr;
  return declared != nullptr && declared->is_signal(tokens_) ? declared : nullptr;
}

const Declaration* Declarations::before(std::size_t index) const {
  const auto found = by_name_.find(key_of(index));
  return found == by_name_.end() ? nullptr : last_before(found->second, index);
}

const Declaration* Declarations::last_before(const Numbers& numbers, std::size_t index) const {
  const auto later = std::ranges::lower_bound(
      numbers, index, {}, [this](std::size_t number) { return all_[number].name; });
  return later == numbers.begin() ? nullptr : &all_[*std::prev(later)];
}

std::size_t routine_name(const Tokens& tokens, std::size_t keyword) {
  return tokens.find({keyword + 1, tokens.size()}, {"(", ";", "function", "task"}) - 1;
}

}  // namespace gamechip::hdl::verilog
