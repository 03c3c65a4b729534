// Flip-flops and latches, from the multiplexers in which a signal falls back on its own value.
//
// GHDL has a pass for this, which is left out. It knows only a few shapes of process, and GHDL 2.0
// makes a constant of a latch that is read further down in the file. Here the rule is general: what
// a signal is assigned between clock edges is its asynchronous load, and what it is assigned at an
// edge is its next value. A signal that sees no edge and is not always assigned is a latch.
#pragma once

#include "hdl/vhdl/netlist_editor.hpp"

namespace gamechip::hdl::vhdl {

/// Adds "$dff", "$adff" and "$dlatch" gates. Where no flip-flop can follow a signal, it leaves the
/// edge in place or adds a "$mdff", to be refused if an output depends on it.
void infer_registers(NetlistEditor& editor);

}  // namespace gamechip::hdl::vhdl
