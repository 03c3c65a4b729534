// JSON as a person would say it.
#pragma once

#include <string>

#include "support/formats/json_fwd.hpp"

namespace gamechip {

/// "; displays 79D1; points [232,192]", to follow other text.
std::string describe_fields(const Json& object);

}  // namespace gamechip
