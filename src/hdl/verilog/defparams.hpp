// `defparam`, which read_slang refuses where it gives a parameter another width.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// Turns each `defparam u.P = 1;` that follows its instance into a `#(.P(1))` on that instance.
void move_defparams_to_instances(Editor& editor);

}  // namespace gamechip::hdl::verilog
