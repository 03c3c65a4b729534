// What drives each bit of a module as read_slang leaves it, with a buffer for each assignment.
#pragma once

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

/// Turns round each input of an inner module that only that module drives, as simulators and the
/// vendors' tools do. Returns a warning for each.
Problems reverse_driven_inputs(Module& module);

/// Leaves each bit one driver at most, so that Yosys can take the buffers away without joining two
/// signals. Returns an error for each signal with several drivers on which an output depends, for
/// each driven input, and for a loop with no logic in it but inverters.
///
/// The `x` of a variable that nothing assigns is no driver, and is removed. Local variables lose
/// their names, since they show only the last call.
Problems settle_drivers(Module& module);

}  // namespace gamechip::hdl
