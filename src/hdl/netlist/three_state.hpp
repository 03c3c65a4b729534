// Wires that can be `z`, in a module as read_slang leaves it.
#pragma once

#include <string_view>

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

// The endings of the ports that resolve_three_state() adds for a port.
inline constexpr std::string_view kEnableSuffix = "@enable";
inline constexpr std::string_view kOutsideSuffix = "@outside";

/// Replaces `z` by plain logic, as synthesis does. Beside each value that can be `z` runs a copy of
/// its multiplexers and registers, which tells whether it is driven. A wire with several such
/// drivers becomes a multiplexer. An output gains a port for its enable, and an `inout` becomes an
/// output that also has an input for the level outside.
///
/// read_slang keeps only the `z` of `enable ? value : 'z`, and turns any other into `x`. Where it
/// has done so, `x_may_be_z` has every `x` taken for `z`, which is as good a value for it as any.
void resolve_three_state(Module& module, bool x_may_be_z);

}  // namespace gamechip::hdl
