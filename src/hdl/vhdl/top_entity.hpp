// The generics and ports of the entity that a pin file or a Verilog module refers to.
#pragma once

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

/// Its ports have no ranges, since those may depend on its generics.
ModuleHeader header_of(const DesignUnit& entity);

/// Makes these the defaults of the top entity's generics. Each is as Verilog prints it: a number
/// in decimal, bits in binary, and a string without quotes.
Edits set_generics(const Project& project, const std::map<std::string, std::string>& values);

/// GHDL's netlist numbers every vector from 0. Adds a signal for each bound of each port.
std::vector<Insertion> bounds_as_signals(const Project& project);

/// Gives the ports of the top module their ranks and bounds.
void describe_ports(Module& top, const Project& project);

}  // namespace gamechip::hdl::vhdl
