// GHDL's synthesis refuses a signal that two statements assign, even a three-state bus or a RAM
// with two ports. So each statement gets a copy of its own, and the copies are joined in the
// netlist.
#pragma once

#include <string_view>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

// How the names of the copies end.
inline constexpr std::string_view kDriverSuffix = "_gamechip_driver";
inline constexpr std::string_view kVariableSuffix = "_gamechip_driver_variable";

/// For the port, signal or shared variable whose name is declared at `name` in the unit's body.
void copy_per_driver(const Project& project, const DesignUnit& unit, std::size_t name,
                     Edits& edits);

}  // namespace gamechip::hdl::vhdl
