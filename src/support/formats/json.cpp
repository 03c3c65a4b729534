#include "support/formats/json.hpp"

#include "support/error.hpp"
#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip {
namespace {

/// Refuses what would take more than linear time or bounded stack, before the parser starts.
void check_json_limits(std::string_view text) {
  int depth = 0;
  int fields = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if ((c == '[' || c == '{') && ++depth > kMaxJsonDepth) {
      throw InputError("the JSON is nested deeper than the limit of {} levels", kMaxJsonDepth);
    } else if (c == ':' && ++fields > kMaxJsonFields) {
      throw InputError("the JSON has more than the limit of {} fields", kMaxJsonFields);
    }
  }
}

/// The cause in one of the library's messages, without its code or its echo of the input.
std::string json_error_cause(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return printable(message.substr(0, message.find("; last read")).substr(0, 100));
}

}  // namespace

Json parse_json(std::string_view text) {
  check_json_limits(text);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw InputError("not valid JSON at character {}: {}{}", error.byte,
                     json_error_cause(error.what()), curly_quotes_hint(text));
  } catch (const Json::exception& error) {
    throw InputError("not valid JSON: {}", json_error_cause(error.what()));
  }
}

std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json* find_field(const Json& object, std::string_view name) {
  if (!object.is_object()) return nullptr;
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    if (equal_ignoring_case(trim(key), name)) return value.is_null() ? nullptr : &value;
  }
  return nullptr;
}

const Json& required_field(const Json& object, std::string_view name) {
  const Json* field = find_field(object, name);
  if (field == nullptr) throw InputError("\"{}\" is missing", name);
  return *field;
}

std::string string_field(const Json& object, std::string_view name) {
  return as_text(required_field(object, name), quote(name));
}

std::uint64_t unsigned_field(const Json& object, std::string_view name) {
  const Json& field = required_field(object, name);
  std::string text = field.is_string() ? field.get<std::string>() : to_line(field);
  if (text.ends_with(".0")) text.resize(text.size() - 2);  // As some languages write integers.
  if (const auto number = parse_unsigned(trim(text))) return *number;
  throw InputError("\"{}\" must be a whole number, not {}", name, quote(text));
}

bool bool_field(const Json& object, std::string_view name) {
  const Json& field = required_field(object, name);
  if (!field.is_boolean()) throw InputError("\"{}\" must be true or false", name);
  return field.get<bool>();
}

std::string as_text(const Json& value, std::string_view what) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_integer()) return to_line(value);
  throw InputError("{} must be text in quotes", what);
}

}  // namespace gamechip
