// The changes to a module before and after Yosys optimises it.
#pragma once

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

/// Gives each word of an array a wire of its own, such as "board[3]".
void split_arrays(Module& module);

/// Has Yosys keep the user's signals for the inspector, mark the registers among them, and forget
/// every other name.
void keep_named_wires(Module& module);

/// Whether keep_named_wires() found that a wire was assigned as a register, and is not just wired
/// to one.
bool is_register(const Module::Wire& wire);

/// Turns each bit of an asynchronous load into a reset if it loads a constant, and into a plain
/// flip-flop if it keeps its value.
void simplify_loads(Module& module);

}  // namespace gamechip::hdl
