// GHDL's synthesis leaves a component's `inout` port unconnected, so it is given `buffer` ports.
// That is all that a player needs: before 2008, people made an output `inout` to read it back.
#pragma once

#include <span>
#include <vector>

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

std::vector<Insertion> inout_ports_as_buffers(const Project& project);

/// Notes in the modules and their instances which ports were `inout`, for Buses to connect them.
void restore_inout_ports(std::span<Module> modules, const Project& project);

}  // namespace gamechip::hdl::vhdl
