// Verilog as words, which is enough to find modules and to guess at mistakes. Yosys does the rest.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gamechip::hdl::verilog {

struct Token {
  enum class Kind : std::uint8_t { kName, kKeyword, kTask, kDirective, kNumber, kString, kMark };

  Kind kind = Kind::kMark;
  std::string_view text;  ///< Inside the text that was scanned. A mark is one character, or "::".
  int line = 0;
  std::size_t extent = 1;  ///< In tokens. An opening bracket reaches through its closing one.

  bool is_name() const { return kind == Kind::kName; }
  bool is_any_of(std::initializer_list<std::string_view> words) const;
};

/// Takes any text. Comments leave no token.
std::vector<Token> scan(std::string_view text);

/// The token at an index, or an empty one beyond either end.
const Token& token_at(std::span<const Token> tokens, std::size_t index);

/// The index after the bracket that closes the one at `open`, or after any other token there.
std::size_t after_brackets(std::span<const Token> tokens, std::size_t open);

/// The index of what ends the expression that starts at `first`: a `;`, a `,`, a closing bracket,
/// a word such as `end`, or a `:` that has no `?`.
std::size_t end_of_expression(std::span<const Token> tokens, std::size_t first);

/// The index of the name of the `function` or `task` at `keyword`.
std::size_t routine_name(std::span<const Token> tokens, std::size_t keyword);

}  // namespace gamechip::hdl::verilog
