// The code that runs once, at power-on.
#pragma once

#include <vector>

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// For each token, whether it runs at the start: in an `initial` block, in a variable's initial
/// value, or in a routine or a macro that one of those uses.
std::vector<bool> find_startup_code(const Syntax& syntax);

/// read_slang needs about 100 bytes for each bit that an `initial` block writes, and 30 µs for each
/// word. So the `$readmemh`s and the loops with which an array is first filled become markers, as
/// tools/contents_marker.hpp describes. slang still works out each loop, as a constant function.
void mark_array_contents(Editor& editor);

}  // namespace gamechip::hdl::verilog
