// Where a token lies: in which function and loops, and whether a statement can begin there.
#pragma once

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "hdl/verilog/declarations.hpp"

namespace gamechip::hdl::verilog {

/// It is shown the tokens in order, and speaks of the one after the last that it has passed.
class Context {
 public:
  Context(std::span<const Token> tokens, const Declarations& declarations)
      : tokens_(tokens), declarations_(declarations) {}

  void pass(std::size_t i);

  /// Empty outside one.
  std::string_view function() const { return function_; }
  /// Whether the tokens from `first` up to `end` surely are a constant, once loops are unrolled.
  bool is_constant(std::size_t first, std::size_t end) const;
  /// Whether the name is assigned as a part of `{a, b} = ...`.
  bool is_joined_target(std::size_t name) const;
  /// The `;` of the statement that assigns to the name, whose selects end at `after`; or else 0.
  std::size_t end_of_write(std::size_t name, std::size_t after);

 private:
  struct Loop {
    std::string_view counter;
    int depth = 0;
  };

  const Token& at(std::size_t i) const { return token_at(tokens_, i); }
  void follow_functions(std::size_t i);
  void follow_loops(std::size_t i);

  std::span<const Token> tokens_;
  const Declarations& declarations_;
  std::string_view function_;
  std::set<std::string_view> pure_functions_;  ///< Those that read no signal but their arguments.
  std::size_t expression_end_ = 0;             ///< No statement begins before this.
  std::size_t joined_target_end_ = 0;
  int depth_ = 0;  ///< Of blocks and cases.
  std::vector<Loop> loops_;
  std::multiset<std::string_view> counters_;  ///< Of those loops.
};

}  // namespace gamechip::hdl::verilog
