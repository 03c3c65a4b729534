// What Quartus reads in its own way: the names of its megafunctions, and its memories' files.
#pragma once

#include <set>
#include <string>

#include "hdl/sources.hpp"

namespace gamechip::project::ip {

/// Changes the sources, but not their lines' numbers. `used` names the files that the design is
/// made of, and `models` the megafunctions in it. Returns warnings, and throws DesignError.
///
/// - A megafunction's name and those of its parameters are put in lower case.
/// - The attribute `ram_init_file` becomes a $readmemh in Verilog, and an initial value in VHDL.
/// - Each .mif and Intel HEX file that the design names becomes plain hexadecimal words.
hdl::Problems read_as_quartus(hdl::Sources& sources, const std::set<std::string>& used,
                              const std::set<std::string>& models);

}  // namespace gamechip::project::ip
