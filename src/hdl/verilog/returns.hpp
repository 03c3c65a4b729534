// Yosys 0.23 has no `return`, but one that a function ends with is only an assignment.
#pragma once

#include <span>
#include <string>

#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// `words` has the text to write for each token. A `return` after which its function would do
/// nothing more becomes an assignment to the function's name. Any other is left for Yosys to
/// refuse.
void assign_final_returns(std::span<const Token> tokens, std::span<std::string> words);

}  // namespace gamechip::hdl::verilog
