// Components that stand for Verilog modules. GHDL's netlist has an instance's connections, but not
// the values of its generics. So each generic is also given to an added port, as a constant.
#pragma once

#include <span>

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

std::vector<Insertion> generics_as_ports(const Project& project);

/// Makes those instances Verilog's: with its spelling, and with overrides for the added ports.
void bind_verilog_instances(std::span<Module> modules, const Project& project);

}  // namespace gamechip::hdl::vhdl
