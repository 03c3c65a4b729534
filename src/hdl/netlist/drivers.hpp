// What drives each bit of a module as read_slang leaves it, with a buffer for each assignment.
#pragma once

#include <string_view>

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

/// The attribute of the multiplexers of a `case` whose author has promised that an item matches.
inline constexpr std::string_view kPromisedAttribute = "gamechip_promised";

/// Leaves each bit one driver at most, so that Yosys can take the buffers away without joining two
/// signals. Returns an error for each signal with several drivers on which an output depends, and
/// for each driven input.
///
/// What only looks like a driver is removed: the `x` of a variable that nothing assigns, a latch on
/// a local variable, and the old value that a promised `case` falls back on.
/// Local variables lose their names, since they show only the last call.
Problems settle_drivers(Module& module);

}  // namespace gamechip::hdl
