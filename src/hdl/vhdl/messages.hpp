// GHDL's errors and warnings, for a beginner.
#pragma once

#include <string_view>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

struct LocatedError {
  Position position;
  std::string message;  ///< With names in backquotes.
};

/// All the errors that point into the design's own text.
std::vector<LocatedError> located_errors(std::string_view log, const Project& project);

/// Leaves out the errors that merely follow from a syntax error, and warnings that do not matter.
Problems read_messages(std::string_view log, const Project& project);

}  // namespace gamechip::hdl::vhdl
