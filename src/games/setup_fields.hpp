#pragma once

#include <string>
#include <vector>

#include "support/formats/json_fwd.hpp"

namespace gamechip {

/// Where a setup's fields are optional, a misspelt one would silently give another game. So this
/// throws InputError for any that is not known.
void allow_setup_fields(const Json& setup, const std::vector<std::string>& known);

}  // namespace gamechip
