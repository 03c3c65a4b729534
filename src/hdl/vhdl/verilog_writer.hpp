// GHDL's netlist as Verilog. GHDL 2.0 can write Verilog itself, but gets `when others`, signed
// arithmetic and more wrong without a word. This accepts only the gates that it knows.
#pragma once

#include <span>

#include "hdl/tools/translation.hpp"
#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

/// `suffix` is added to the name of each module. Throws DesignError.
Translation write_verilog(std::span<const Module> modules, const Limits& limits,
                          const std::string& suffix);

}  // namespace gamechip::hdl::vhdl
