// The line of a user's file that a problem speaks of.
#pragma once

#include <string>

#include "hdl/sources.hpp"

namespace gamechip::hdl {

/// Without its indentation, cut short if it is long, and safe for a terminal. It is empty if there
/// is no such line.
std::string line_at(const Sources& sources, const Place& place);

}  // namespace gamechip::hdl
