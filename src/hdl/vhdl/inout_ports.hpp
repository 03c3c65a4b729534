// Before 2008 an output could not be read back, so people made it `inout`. GHDL's synthesis leaves
// such a port of a component unconnected.
#pragma once

#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// One that is really driven from both sides then has two drivers, and is refused for that.
std::vector<Insertion> inout_ports_as_buffers(const Project& project);

}  // namespace gamechip::hdl::vhdl
