// Arrays, which read_slang makes either a memory or a register for each word.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// Makes registers of each array that is read at the start, and gives signed addresses 32 bits.
void adjust_array_accesses(Editor& editor);

/// Only `<=` writes a memory. So each `=` to a word in a clocked block becomes `<=`, if the block
/// cannot read the array afterwards.
void make_word_writes_nonblocking(Editor& editor);

/// A loop that writes every word gives a memory a port for each, at a cost that grows with the
/// square of their number. So a large array with such a loop becomes registers, as it does in an
/// FPGA.
void keep_swept_arrays_in_registers(Editor& editor);

/// For the `$readmemh` at `call`, with which read_slang would load each word into a whole row.
void load_through_flat_array(Editor& editor, std::size_t call);

/// The netlist has an array that is no memory as one wire. This gives it the attribute
/// Translation::kBoundsAttribute, which tells its words apart.
void note_bounds(Editor& editor, const Declaration& array);

/// Keeps read_slang from making a memory of the array.
void keep_in_registers(Editor& editor, const Declaration& array);

}  // namespace gamechip::hdl::verilog
