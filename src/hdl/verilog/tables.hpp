// Tables that are written as code, such as a picture with a `case` item for each pixel. Yosys takes
// a time that grows with the square of their length.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// Moves the items of each long `case` that assign numbers for numbers into a memory.
void turn_cases_into_memories(Editor& editor);

/// Rewrites each long chain of `else if` as a balanced tree that chooses the same branch.
void balance_if_chains(Editor& editor);

}  // namespace gamechip::hdl::verilog
