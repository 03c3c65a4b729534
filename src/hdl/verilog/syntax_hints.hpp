// Yosys says little more than "syntax error". These guess at the rest.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

struct Hint {
  std::string kind;
  int line = 0;
  std::string message;
  std::string fix;
};

/// SystemVerilog on that line that Yosys 0.23 does not have, and how to write it instead.
std::optional<Hint> missing_feature(std::span<const Token> tokens, int line);

/// A `for` loop whose counter is too narrow, or has no sign, ever to end it.
std::optional<Hint> endless_loop(std::span<const Token> tokens);

/// The likely cause of a syntax error on that line, which may lie a little earlier.
std::optional<Hint> likely_slip(std::span<const Token> tokens, int line);

}  // namespace gamechip::hdl::verilog
