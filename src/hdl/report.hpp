// Problems as `check` tells them, to a person and to a script.
#pragma once

#include <span>
#include <string>

#include "hdl/sources.hpp"
#include "support/formats/json_fwd.hpp"

namespace gamechip::hdl {

/// Problem::describe(), with the line of the source under the message.
std::string describe_with_line(const Problem& problem, const Sources& sources);

/// "No errors", or "2 errors, and 1 warning".
std::string count_problems(std::span<const Problem> problems);

/// Sets the fields `problems` and `warnings` of an object.
void add_problems(Json& object, std::span<const Problem> problems);

}  // namespace gamechip::hdl
