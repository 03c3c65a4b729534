// Reading and writing an element or a slice at a place that a signal chooses. This covers RAMs and
// ROMs too, which become logic and flip-flops.
#pragma once

#include <string>

#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {

/// The statement of an `always` block that sets the output of a "$dyn_extract".
std::string indexed_read(const Gate& gate, const Operands& operands);

/// The output of a "$dyn_insert" or "$dyn_insert_en": the whole array, with the new element.
std::string indexed_write(const Gate& gate, const Operands& operands);

}  // namespace gamechip::hdl::vhdl
