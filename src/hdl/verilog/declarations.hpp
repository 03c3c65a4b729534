// What each name in a Verilog text was declared as, as far as its tokens tell.
#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// A keyword that can stand before the range in a declaration, such as `input` or `logic`.
bool is_type_word(const Token& token);

struct Declaration {
  /// The bounds in `[9:1]`, which may be its type's. Both are empty if it has no range. A macro
  /// that stands for the whole range is `left`.
  std::span<const Token> left;
  std::span<const Token> right;
  bool has_portable_bounds = true;  ///< They can be written out wherever the name is used.
  std::size_t dimensions = 0;       ///< Of an array.
  bool is_constant = false;
  bool is_type = false;
  bool is_in_function = false;

  /// Whether its bits are numbered from 0 at the right, as in `[8:0]`.
  bool ends_at_zero() const;
};

/// It points into the tokens, which must outlive it.
class Declarations {
 public:
  explicit Declarations(std::span<const Token> tokens);

  /// That of the name at `index`, which after a `.` is a member of any struct. Null if none is
  /// known.
  const Declaration* find(std::size_t index) const;

 private:
  struct Scope {
    std::size_t parent = 0;
    bool is_in_function = false;
    std::map<std::string_view, Declaration> names;
  };

  bool is_type_name(std::size_t index) const;
  std::size_t read_type(std::size_t i, Declaration& type) const;
  std::size_t read_declaration(std::size_t first, Scope& scope) const;

  std::span<const Token> tokens_;
  std::vector<Scope> scopes_;          ///< The first is the whole text's, with the packages.
  std::vector<std::size_t> scope_of_;  ///< For each token.
  Scope members_;
};

}  // namespace gamechip::hdl::verilog
