// Yosys 0.23 knows `package::name`, but not `import`.
#pragma once

#include <span>
#include <string>

#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// `words` has the text to write for each token. Each `import` is emptied, and each name that it
/// brought in gets its package in front.
void spell_out_imports(std::span<const Token> tokens, std::span<std::string> words);

}  // namespace gamechip::hdl::verilog
