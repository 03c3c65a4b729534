// The parameters and ports of a Verilog module, for VHDL to instantiate it.
#pragma once

#include "hdl/tools/module_header.hpp"
#include "hdl/verilog/outline.hpp"

namespace gamechip::hdl::verilog {

ModuleHeader header_of(const Outline& outline, const Outline::Span& module);

}  // namespace gamechip::hdl::verilog
