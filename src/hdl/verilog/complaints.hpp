// What Yosys complains of, in a beginner's words and at the user's own lines.
#pragma once

#include <string_view>

#include "hdl/tools/translation.hpp"

namespace gamechip::hdl::verilog {

/// The warnings that matter in a log, and its error if it has one.
Problems complaints_in(std::string_view log, const Translation& source);

/// The line of the text that Yosys read at which it stopped for bad syntax; 0 if it did not.
int syntax_error_line(std::string_view log);

}  // namespace gamechip::hdl::verilog
