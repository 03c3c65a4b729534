// `defparam`, with which read_slang keeps the sign and the width that the parameter had before.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// Turns each `defparam u.P = 1;` that follows its instance into a `#(.P(1))` on that instance.
void move_defparams_to_instances(Editor& editor);

}  // namespace gamechip::hdl::verilog
