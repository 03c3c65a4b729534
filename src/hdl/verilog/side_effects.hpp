// Side effects inside expressions, which read_slang does not always carry out as a simulator does.
#pragma once

#include <vector>

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// The tokens of each `++`, `--`, `=` in brackets and call of a function that changes a signal,
/// where the change would go wrong: after `?`, `&&` or `||`, in the target of a `+=`, or outside
/// any procedure. Also the `static` of each variable in a function.
std::vector<std::size_t> misread_side_effects(const Syntax& syntax);

}  // namespace gamechip::hdl::verilog
