// Variables that fall back on their own value, in a module as read_slang leaves it.
//
// read_slang's own search for latches takes exponential time on a wide `case`, so every block
// without a clock is given to it as an `always_comb`, where it makes none. A latch then shows as a
// variable that is among the values from which its own multiplexers choose.
#pragma once

#include <string_view>

#include "hdl/netlist/module.hpp"

namespace gamechip::hdl {

/// The attribute of the multiplexers of a `case` whose author has promised that an item matches.
inline constexpr std::string_view kPromisedAttribute = "gamechip_promised";

/// Makes a $dlatch of each such bit. As in synthesis, the old value is `x` instead where a promised
/// `case` falls back on it, and in the variables of functions and tasks.
void infer_latches(Module& module);

}  // namespace gamechip::hdl
