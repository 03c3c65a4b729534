// For headers that only name the JSON type; its definition is slow to compile.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace gamechip {

/// Keeps its fields in the order in which they were written.
using Json = nlohmann::ordered_json;

}  // namespace gamechip
