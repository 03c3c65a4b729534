// Answers to GHDL's errors about what a vendor's tool would build. Each changes the place that an
// error names, so a design that GHDL accepts gets none.
#pragma once

#include <span>

#include "hdl/vhdl/messages.hpp"

namespace gamechip::hdl::vhdl {

/// No edits if none of the errors has an answer.
Edits mend(const Project& project, std::span<const LocatedError> errors, Problems& warnings);

}  // namespace gamechip::hdl::vhdl
