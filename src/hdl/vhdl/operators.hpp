// The gates that are one expression in Verilog.
#pragma once

#include <optional>
#include <string>

#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {

/// The gate's output, when it is assigned to a net of the output's width. Nothing for a gate of any
/// other sort.
std::optional<std::string> expression_for(const Gate& gate, const Operands& operands);

}  // namespace gamechip::hdl::vhdl
