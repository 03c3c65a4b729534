// VHDL takes a function of one signal in a port map, such as `x => reversed(a)`, as a conversion.
// GHDL 2.0's synthesis connects the signal and drops the function. On the left of `=>`, 5.0 does
// too.
#pragma once

#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Qualifies each such call with its type, which makes it an expression. Throws DesignError for a
/// call on the left of `=>`, or one whose type is not clear from its name.
std::vector<Insertion> port_conversions_as_expressions(const Project& project);

}  // namespace gamechip::hdl::vhdl
