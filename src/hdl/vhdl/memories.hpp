// RAMs. GHDL holds an array as one wide net, and makes a new version of it for each assignment to
// an element. That is too much to simulate for more than a few words.
#pragma once

#include "hdl/vhdl/netlist_editor.hpp"

namespace gamechip::hdl::vhdl {

/// Makes a "$memory" of each array of more than 64 words that is only ever read and written an
/// element at a time, and written at clock edges.
void infer_memories(NetlistEditor& editor);

/// Has the lookups in a signal that is a constant read that constant, so that it can become a ROM.
void read_tables_directly(NetlistEditor& editor);

}  // namespace gamechip::hdl::vhdl
