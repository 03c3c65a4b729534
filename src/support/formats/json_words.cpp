#include "support/formats/json_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/formats/json.hpp"

namespace gamechip {
namespace {

/// Text without its quotes, and a list of moves as a person would write it.
std::string describe_value(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array() || value.empty() || !std::ranges::all_of(value, &Json::is_string)) {
    return to_line(value);
  }
  return fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), " "));
}

}  // namespace

std::string describe_fields(const Json& object) {
  std::string text;
  for (const auto& [name, value] : object.items()) {
    std::string label = name;
    std::ranges::replace(label, '_', ' ');
    text += fmt::format("; {} {}", label, describe_value(value));
  }
  return text;
}

}  // namespace gamechip
