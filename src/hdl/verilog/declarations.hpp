// What the names in a Verilog text are declared as, as far as its tokens tell.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

struct Declaration {
  Range type;  ///< Such as `output reg [3:0]`. The names of one list share it.
  std::size_t name = 0;
  int dimensions = 0;  ///< Of an array.
  Range value;         ///< What follows `=`.
  std::size_t end = 0;

  /// The index of the first of these words in the type; `type.end` if it has none.
  std::size_t find(const Tokens& tokens, std::initializer_list<std::string_view> words) const {
    return tokens.find(type, words);
  }
  bool has(const Tokens& tokens, std::initializer_list<std::string_view> words) const {
    return find(tokens, words) < type.end;
  }
  /// Whether it is a net or a variable, and not a parameter or a type.
  bool is_signal(const Tokens& tokens) const {
    return !has(tokens, {"parameter", "localparam", "genvar", "typedef"});
  }
};

/// The names that are declared with the type that starts at `first`, if one does.
std::vector<Declaration> declarations_at(const Tokens& tokens, std::size_t first);

/// All of a text's declarations. It refers to the tokens, which must outlive it.
class Declarations {
 public:
  explicit Declarations(const Tokens& tokens);

  const std::vector<Declaration>& all() const { return all_; }
  std::span<const Declaration> within(Range range) const;
  /// The declaration that the name at `index` most likely refers to: the last so far in its
  /// module, or else the first. Null if the module has none.
  const Declaration* of(std::size_t index) const;
  /// The same, but null unless the token is the name of a net or a variable.
  const Declaration* signal_at(std::size_t index) const;
  /// The last declaration of that name in its module before `index`; null if there is none.
  const Declaration* before(std::size_t index) const;
  /// The number of the module, interface or package that holds a token.
  std::size_t module_of(std::size_t index) const;

 private:
  using Key = std::pair<std::size_t, std::string_view>;  ///< A module's number, and a name.
  using Numbers = std::vector<std::size_t>;              ///< Indexes of `all_`, in order.

  Key key_of(std::size_t index) const { return {module_of(index), tokens_[index].text}; }
  const Declaration* last_before(const Numbers& numbers, std::size_t index) const;

  const Tokens& tokens_;
  std::vector<Declaration> all_;
  std::vector<std::size_t> module_ends_;
  std::map<Key, Numbers> by_name_;
};

/// The index of the name of the `function` or `task` at `keyword`.
std::size_t routine_name(const Tokens& tokens, std::size_t keyword);

}  // namespace gamechip::hdl::verilog
