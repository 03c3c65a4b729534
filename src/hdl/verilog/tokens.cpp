#include "hdl/verilog/tokens.hpp"

#include <algorithm>
#include <set>

#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_word(char letter) {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         letter == '_' || letter == '$';
}

std::set<std::string_view> word_set(std::string_view list) {
  const std::vector<std::string_view> words = words_of(list);
  return {words.begin(), words.end()};
}

bool is_verilog_keyword(std::string_view word) {
  static const auto keywords = word_set(
      "always and assign automatic begin buf case casex casez default disable else end endcase "
      "endfunction endgenerate endmodule endtask for forever function generate genvar if initial "
      "inout input integer localparam macromodule module nand negedge nor not or output parameter "
      "posedge real reg repeat signed supply0 supply1 task tri unsigned wait wand while wire wor "
      "xnor xor");
  return keywords.contains(word);
}

std::size_t word_length(std::string_view text) {
  return std::find_if_not(text.begin() + 1, text.end(), is_in_word) - text.begin();
}

/// From its `'` on. In `4'b1??0`, the marks are digits.
std::size_t based_number_length(std::string_view text) {
  const auto is_in_number = [](char letter) { return is_in_word(letter) || letter == '?'; };
  // Spaces may follow the base.
  const bool has_gap = text.size() > 2 && text[2] == ' ' &&
                       std::string_view("bBoOhH").find(text[1]) != std::string::npos;
  const std::size_t digits = has_gap ? std::min(text.find_first_not_of(' ', 2), text.size()) : 1;
  return std::ranges::find_if_not(text.substr(digits), is_in_number) - text.begin();
}

std::size_t string_length(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"' && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return end < text.size() && text[end] == '"' ? end + 1 : end;
}

Token first_token(std::string_view text) {
  using enum Token::Kind;
  const char first = text.front();
  if (first == '"') return {kString, text.substr(0, string_length(text))};
  if (first == '\\') return {kName, text.substr(0, text.find_first_of(" \t\n"))};
  if (text.starts_with("::")) return {kMark, text.substr(0, 2)};

  const std::string_view word = text.substr(0, word_length(text));
  if (first == '`') return {kDirective, word};
  if (first == '$') return {kTask, word};
  if (first == '\'' && word.size() > 1) {
    return {kNumber, is_digit(word[1]) ? word : text.substr(0, based_number_length(text))};
  }
  if (is_digit(first)) return {kNumber, word};
  if (is_in_word(first)) {
    return {is_verilog_keyword(word) || is_new_keyword(word) ? kKeyword : kName, word};
  }
  return {kMark, text.substr(0, 1)};
}

/// One that is never closed reaches to the end.
void pair_brackets(std::span<Token> tokens) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_any_of({"(", "[", "{"})) {
      open.push_back(i);
      tokens[i].extent = tokens.size() - i;
    } else if (tokens[i].is_any_of({")", "]", "}"}) && !open.empty()) {
      tokens[open.back()].extent = i + 1 - open.back();
      open.pop_back();
    }
  }
}

void pair_blocks(std::span<Token> tokens) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != Token::Kind::kKeyword) continue;
    if (tokens[i].is_any_of({"begin", "case", "casez", "casex"})) open.push_back(i);
    if (tokens[i].text == "endmodule") open.clear();
    if (!tokens[i].is_any_of({"end", "endcase"}) || open.empty()) continue;
    tokens[open.back()].block_extent = i + 1 - open.back();
    open.pop_back();
  }
}

}  // namespace

std::size_t gap_length(std::string_view text) {
  if (text.starts_with("\\\n")) return 2;
  if (text.starts_with("//")) return text.find('\n');
  if (!text.starts_with("/*")) return text.find_first_not_of(" \t\n\f\v");
  const std::size_t end = text.find("*/", 2);
  return end == std::string_view::npos ? end : end + 2;
}

bool Token::is_any_of(std::initializer_list<std::string_view> words) const {
  return std::ranges::find(words, text) != words.end();
}

Tokens::Tokens(std::string_view text) {
  int macro = 0;
  for (int line = 1; !text.empty();) {
    std::size_t length = std::min(gap_length(text), text.size());
    if (length == 0) {
      Token& token = tokens_.emplace_back(first_token(text));
      if (token.text == "`define") macro = line;
      token.line = line;
      token.macro = macro;
      length = token.text.size();
    }
    const auto breaks = std::ranges::count(text.substr(0, length), '\n');
    if (breaks > 0 && !text.starts_with('\\')) macro = 0;
    line += static_cast<int>(breaks);
    text.remove_prefix(length);
  }
  pair_brackets(tokens_);
  pair_blocks(tokens_);
}

const Token& Tokens::operator[](std::size_t index) const {
  static const Token none;
  return index < size() ? tokens_[index] : none;
}

std::size_t Tokens::after(std::size_t index) const {
  return std::min(index + (*this)[index].extent, size());
}

std::size_t Tokens::find(Range range, std::initializer_list<std::string_view> words) const {
  for (std::size_t i = range.first; i < std::min(range.end, size()); i = after(i)) {
    if (tokens_[i].is_any_of(words)) return i;
  }
  return range.end;
}

bool Tokens::spell(std::size_t index, std::initializer_list<std::string_view> words) const {
  for (const std::string_view word : words) {
    if ((*this)[index++].text != word) return false;
  }
  return true;
}

bool is_new_keyword(std::string_view word) {
  static const auto keywords = word_set(
      "always_comb always_ff always_latch assert bit break byte const continue do endinterface "
      "endpackage endprogram enum foreach import inside int interface logic longint package packed "
      "priority program property return shortint static struct typedef union unique unique0 var "
      "void");
  return keywords.contains(word);
}

bool is_rare_keyword(std::string_view word) {
  static const auto keywords = word_set(
      "alias assume before bind bins binsof cell chandle checker class clocking config constraint "
      "context cover cross design dist edge event eventually expect export extends extern final "
      "first_match force fork global iff implements implies incdir include instance interconnect "
      "intersect join large let liblist library local matches medium modport nettype new nexttime "
      "null primitive protected pure rand randc ref release restrict sequence small soft solve "
      "string strong super table tagged this throughout time type until use virtual weak wildcard "
      "with within");
  return keywords.contains(word);
}

}  // namespace gamechip::hdl::verilog
