// Verilog that slang refuses and that simulators, Vivado or Quartus accept. It is mended at the
// place that slang names, so a design that slang accepts is never touched here.
#pragma once

#include <span>

#include "hdl/tools/translation.hpp"
#include "hdl/verilog/slang.hpp"

namespace gamechip::hdl::verilog {

/// Changes the text or the options for each error that it knows, and adds a warning to the source
/// where not every tool takes the form. Returns whether there is anything new for slang to read.
bool mend(Translation& source, SlangOptions& options, std::span<const Diagnostic> diagnostics);

}  // namespace gamechip::hdl::verilog
