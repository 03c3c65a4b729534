// Characters that GHDL would misread, or complain of in a way that helps nobody.
#pragma once

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Typographic quotes and the like, and the weak levels 'H' and 'L', which synthesis takes for '1'
/// and '0' and a simulator does not.
Problems check_literals(const Project& project);

}  // namespace gamechip::hdl::vhdl
