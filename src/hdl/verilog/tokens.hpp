// Verilog as words, which is enough to find modules and to mend a statement. slang does the rest.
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
  int macro = 0;                 ///< The line of the `define that holds the token, or 0.
  std::size_t extent = 1;        ///< In tokens. An opening bracket reaches through its closing one.
  std::size_t block_extent = 0;  ///< The same for a `begin` or a `case`; 0 if it is never closed.

  bool is_name() const { return kind == Kind::kName; }
  bool is_any_of(std::initializer_list<std::string_view> words) const;
  /// A word that may stand before `if` or `case`.
  bool is_qualifier() const { return is_any_of({"unique", "unique0", "priority"}); }
  bool is_conditional_directive() const {
    return is_any_of({"`ifdef", "`ifndef", "`elsif", "`else", "`endif"});
  }
  bool starts_case() const { return is_any_of({"case", "casez", "casex"}); }
  bool starts_always_block() const {
    return is_any_of({"always", "always_ff", "always_comb", "always_latch"});
  }
  bool loads_memory() const { return is_any_of({"$readmemh", "$readmemb"}); }
  bool starts_subroutine() const { return is_any_of({"function", "task"}); }
};

/// The tokens from `first` up to `end`, by their indexes.
struct Range {
  std::size_t first = 0;
  std::size_t end = 0;

  bool empty() const { return first >= end; }
  bool contains(std::size_t index) const { return first <= index && index < end; }
};

/// The tokens of a text, which must outlive them. Comments leave no token.
class Tokens {
 public:
  /// Takes any text.
  explicit Tokens(std::string_view text);

  std::size_t size() const { return tokens_.size(); }
  /// An index beyond either end gives an empty token.
  const Token& operator[](std::size_t index) const;
  std::span<const Token> all() const { return tokens_; }

  /// The index after the bracket that closes the one at `index`, or after any other token there.
  std::size_t after(std::size_t index) const;
  /// The first of these words in the range, outside brackets; `range.end` if there is none.
  std::size_t find(Range range, std::initializer_list<std::string_view> words) const;
  /// Whether these words stand in a row at the index.
  bool spell(std::size_t index, std::initializer_list<std::string_view> words) const;

 private:
  std::vector<Token> tokens_;
};

/// The length of the spaces or the comment with which a text begins. It may pass the text's end.
std::size_t gap_length(std::string_view text);

/// Whether SystemVerilog reserves a word that is a plain name in Verilog, such as `bit`.
bool is_new_keyword(std::string_view word);

/// Whether a word is reserved for something that circuits do not use, such as `cell`. It scans as
/// a name, since that is what people mean by it.
bool is_rare_keyword(std::string_view word);

}  // namespace gamechip::hdl::verilog
