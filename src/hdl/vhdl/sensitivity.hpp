// A simulator runs a process only when a signal of its sensitivity list changes. Hardware has no
// such list, so the two differ if the list is incomplete, and GHDL does not say so.
#pragma once

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// The words that statements read other than at a clock's edge.
std::set<std::string> unclocked_reads(const Tokens& tokens);

/// Errors for combinational processes and for missing clocks. What else a clocked process reads
/// outside of its edge gets a warning, since the simulator catches up by the next clock.
Problems check_sensitivity(const Project& project, const DesignUnit& architecture);

}  // namespace gamechip::hdl::vhdl
