// The flow for Gowin's GW1NR-9, which ends at a project for Gowin's tool.
#pragma once

#include "fpga/synthesis/build.hpp"

namespace gamechip::fpga {

/// Writes the Verilog, the constraints and a script to `folder`, and fills in the size.
void make_gowin_project(Build& build, const std::filesystem::path& folder, const Narrator& narrate);

}  // namespace gamechip::fpga
