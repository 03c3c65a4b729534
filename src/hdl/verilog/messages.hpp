// What slang says of a design, in a beginner's words and at the user's own lines.
#pragma once

#include <span>

#include "hdl/tools/translation.hpp"
#include "hdl/verilog/slang.hpp"

namespace gamechip::hdl::verilog {

/// The errors, without those that only follow from another, and the warnings that matter.
Problems problems_of(std::span<const Diagnostic> diagnostics, const Translation& source);

}  // namespace gamechip::hdl::verilog
