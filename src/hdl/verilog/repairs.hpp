// Selects of which Yosys 0.23 would silently build something other than what the Verilog says.
#pragma once

#include <span>
#include <string>

#include "hdl/tools/translation.hpp"
#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// `words` has the text to write for each token of `source`.
///
/// With a variable `i`, a write to `v[i]`, `v[i +: n]` or `v[i -: n]` can miss bits, above all
/// where the range of `v` does not end at 0, as a board's `[9:1]` does not. It becomes writes to
/// constant bits. Throws DesignError for the rarer selects that go wrong, which docs/lab.md lists.
void repair_selects(std::span<const Token> tokens, std::span<std::string> words,
                    const Translation& source);

}  // namespace gamechip::hdl::verilog
