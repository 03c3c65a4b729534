// Reading and writing JSON, with limits and with errors that a person can act on.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <string_view>

#include "support/formats/json_fwd.hpp"

namespace gamechip {

inline constexpr int kMaxJsonDepth = 16;
inline constexpr int kMaxJsonFields = 1000;

/// Throws InputError for bad syntax, or past the limits above.
Json parse_json(std::string_view text);

/// One line, without its line break. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& json);

/// An object's field, whatever the case of its name; nullptr if it is absent or null.
const Json* find_field(const Json& object, std::string_view name);

// These return a field that must be present, and throw an InputError that names it otherwise.
const Json& required_field(const Json& object, std::string_view name);
std::string string_field(const Json& object, std::string_view name);
std::uint64_t unsigned_field(const Json& object, std::string_view name);
bool bool_field(const Json& object, std::string_view name);

/// A string, or the digits of a number that lost its quotes. `what` names it in the InputError.
std::string as_text(const Json& value, std::string_view what);

}  // namespace gamechip
