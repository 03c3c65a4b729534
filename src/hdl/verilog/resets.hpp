// Blocks with an asynchronous reset. read_slang takes only the form `if (reset) ... else ...`.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// read_slang makes no register of a bit that only the reset assigns. So the reset's statement is
/// repeated on the clock's side, under a condition that never holds.
void keep_reset_only_registers(Editor& editor, Range procedure);

/// Gives any block with several edges that form, by writing its statements twice: once with the
/// reset taken as active, and once for the clock. The clock is the edge that the statements do not
/// mention. Returns false if there is not exactly one such edge.
bool separate_reset_from_clock(Editor& editor, Range procedure);

}  // namespace gamechip::hdl::verilog
