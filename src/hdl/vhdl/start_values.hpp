// In VHDL, a register of `integer range 1 to 9` with no initial value starts at 1. GHDL's synthesis
// leaves it to start at 0, so the value is written out for it.
#pragma once

#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

std::vector<Insertion> start_values(const Project& project);

}  // namespace gamechip::hdl::vhdl
