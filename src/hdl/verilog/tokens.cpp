#include "hdl/verilog/tokens.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_word(char letter) {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         letter == '_' || letter == '$';
}

/// Those that a design is likely to hold.
bool is_keyword(std::string_view word) {
  static const std::vector<std::string_view> list = split(
      "always always_comb always_ff always_latch and assert assign automatic begin bit break buf "
      "byte case casex casez continue default do else end endcase endfunction endgenerate "
      "endinterface endmodule endpackage endprogram endtask enum for foreach forever function "
      "generate genvar if import initial inout input inside int integer interface localparam logic "
      "longint macromodule module nand negedge nor not or output package packed parameter posedge "
      "priority program property real reg repeat return shortint signed struct task tri typedef "
      "unique unsigned var void wait while wire xnor xor",
      ' ');
  static const std::set<std::string_view> keywords(list.begin(), list.end());
  return keywords.contains(word);
}

std::size_t word_length(std::string_view text) {
  return std::find_if_not(text.begin() + 1, text.end(), is_in_word) - text.begin();
}

/// From its `'` on. In `4'b1??0`, the marks are digits.
std::size_t based_number_length(std::string_view text) {
  const auto is_in_number = [](char letter) { return is_in_word(letter) || letter == '?'; };
  return std::find_if_not(text.begin() + 1, text.end(), is_in_number) - text.begin();
}

std::size_t string_length(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"' && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return end < text.size() && text[end] == '"' ? end + 1 : end;
}

/// Of the space or the comment with which the text begins.
std::size_t gap_length(std::string_view text) {
  if (text.starts_with("//")) return text.find('\n');
  if (!text.starts_with("/*")) return text.find_first_not_of(" \t\n\f\v");
  const std::size_t end = text.find("*/", 2);
  return end == std::string_view::npos ? end : end + 2;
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
  if (is_in_word(first)) return {is_keyword(word) ? kKeyword : kName, word};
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

}  // namespace

bool Token::is_any_of(std::initializer_list<std::string_view> words) const {
  return std::ranges::find(words, text) != words.end();
}

std::vector<Token> scan(std::string_view text) {
  std::vector<Token> tokens;
  for (int line = 1; !text.empty();) {
    std::size_t length = std::min(gap_length(text), text.size());
    if (length == 0) {
      tokens.push_back(first_token(text));
      tokens.back().line = line;
      length = tokens.back().text.size();
    }
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  }
  pair_brackets(tokens);
  return tokens;
}

const Token& token_at(std::span<const Token> tokens, std::size_t index) {
  static const Token none;
  return index < tokens.size() ? tokens[index] : none;
}

std::size_t after_brackets(std::span<const Token> tokens, std::size_t open) {
  return std::min(open + token_at(tokens, open).extent, tokens.size());
}

std::size_t end_of_expression(std::span<const Token> tokens, std::size_t first) {
  int questions = 0;
  for (std::size_t i = first; i < tokens.size(); i = after_brackets(tokens, i)) {
    const Token& token = tokens[i];
    if (token.text == "?") ++questions;
    if (token.is_any_of(
            {";", ",", ")", "]", "}", "begin", "end", "else", "endcase", "endmodule"}) ||
        (token.text == ":" && questions-- == 0))
      return i;
  }
  return tokens.size();
}

std::size_t routine_name(std::span<const Token> tokens, std::size_t keyword) {
  std::size_t i = keyword + 1;
  while (i < tokens.size() && !tokens[i].is_any_of({"(", ";", "function", "task"}))
    i = after_brackets(tokens, i);
  return i - 1;
}

}  // namespace gamechip::hdl::verilog
