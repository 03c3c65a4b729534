// What slang says of a design, in a beginner's words and at the user's own lines.
#pragma once

#include <span>

#include "hdl/tools/translation.hpp"
#include "hdl/verilog/slang.hpp"

namespace gamechip::hdl::verilog {

/// The warning for each `z` that read_slang has turned into `x`.
inline constexpr const char* kLostZ =
    "`z` reads as 0: there are no three-state wires inside an FPGA";

/// The errors, without those that only follow from another, and the warnings that matter.
Problems problems_of(std::span<const Diagnostic> diagnostics, const Translation& source);

}  // namespace gamechip::hdl::verilog
