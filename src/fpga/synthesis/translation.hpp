// The design as Verilog-2001, for the vendors' tools that read little or no SystemVerilog.
#pragma once

#include "fpga/synthesis/build.hpp"

namespace gamechip::fpga {

/// Writes the sources to `folder`, and has Yosys write them again as <machine>_top.v, in whole
/// words and not in gates. Then fills in the size from the Yosys commands `synthesis`.
void translate_to_verilog(Build& build, const std::filesystem::path& folder,
                          std::string_view synthesis, const Narrator& narrate);

}  // namespace gamechip::fpga
