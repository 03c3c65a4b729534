// Where a process gives a vector a constant value on one path and assigns a part of it on another,
// GHDL 2.0's synthesis takes the parts of the constant from the wrong end. A shift register that is
// reset to "0001" then starts at another value. The fault spares any value that GHDL holds as
// gates, so assignments to the whole of such an object are rewritten to make gates.
#pragma once

#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Leaves the signals of a VHDL-93 design as they are, since it lacks the statement that is needed.
std::vector<Insertion> constants_as_gates(const Project& project, Standard standard);

/// Refuses the assignments that constants_as_gates() has to leave as they are.
Problems check_partial_assignments(const Project& project, Standard standard);

}  // namespace gamechip::hdl::vhdl
