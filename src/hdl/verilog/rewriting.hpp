// Everyday SystemVerilog that Yosys 0.23 lacks, written as what it has.
#pragma once

#include "hdl/tools/translation.hpp"

namespace gamechip::hdl::verilog {

/// Does away with `import`, casts to a type, a final `return`, `unique if` and assertions. Each
/// line keeps its number. What Yosys would misread is repaired, or gets a warning or a DesignError.
void rewrite_for_yosys(Translation& source);

}  // namespace gamechip::hdl::verilog
