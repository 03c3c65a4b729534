// The loops and jumps that read_slang lacks, written with `for` and `break`.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// For the `repeat`, `do` or `forever` at `keyword`.
void rewrite_as_for_loop(Editor& editor, std::size_t keyword);

/// Takes the first block of the procedure to end, among those that a `disable` inside them leaves.
/// It becomes a loop of one round, and each such `disable` a `break`.
void rewrite_first_disable(Editor& editor, Range procedure);

/// Turns an `initial` block that is one `for` loop inside out, into a generate loop. Its counter is
/// then a constant, with which slang can work out real numbers, as for a table of sines.
void generate_initial_loop(Editor& editor, Range procedure);

}  // namespace gamechip::hdl::verilog
