// GHDL's synthesis does not run the IEEE packages, but has its own idea of each function. Some of
// those are wrong, such as `count < 16` for a count of four bits, and some are missing. A function
// declared in an architecture hides the package's, so right ones are slipped in there.
#pragma once

#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Throws DesignError for a use that no stand-in can reach.
std::vector<Insertion> stand_ins(const Project& project, Standard standard);

}  // namespace gamechip::hdl::vhdl
