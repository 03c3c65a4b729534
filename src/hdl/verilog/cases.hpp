// The `case` statements that read_slang would misread.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// Writes the `case` at `keyword` as `if`s that do the same. Returns false if its items cannot be
/// told apart.
bool spell_out_case(Editor& editor, std::size_t keyword);

/// Whether an item of that `casez` or `casex` joins wildcards with a signal, as `{2'b1?, b}` does.
/// read_slang never lets such an item match.
bool has_variable_pattern(const Syntax& syntax, std::size_t keyword);

/// Makes `priority` the one way to say that a `case` with no `default` needs no latch. The other
/// ways are `unique`, and `full_case` in an attribute or a comment. Gives a `casez` or a `casex`
/// the attribute Translation::kWildcardsAttribute.
void mark_case(Editor& editor, std::size_t keyword);

}  // namespace gamechip::hdl::verilog
