// The flow for Intel's FPGAs, which ends at a project for Quartus.
#pragma once

#include "fpga/synthesis/build.hpp"

namespace gamechip::fpga {

/// Writes the project and its Verilog to `folder`, and fills in the size.
void make_quartus_project(Build& build, const std::filesystem::path& folder,
                          const Narrator& narrate);

}  // namespace gamechip::fpga
