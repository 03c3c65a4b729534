// The flow for Xilinx's Spartan-3E and Spartan-6, which ends at a project for ISE.
#pragma once

#include "fpga/synthesis/build.hpp"

namespace gamechip::fpga {

/// Writes the Verilog, the constraints and a script to `folder`, and fills in the size.
void make_ise_project(Build& build, const std::filesystem::path& folder, const Narrator& narrate);

}  // namespace gamechip::fpga
