#include "hdl/tools/translation.hpp"

#include <charconv>

namespace gamechip::hdl {

int Translation::line_in(std::string_view text) {
  int line = 0;
  while (line == 0 && text.find(kFileName) != std::string_view::npos) {
    text.remove_prefix(text.find(kFileName) + kFileName.size());
    if (text.starts_with(':')) std::from_chars(text.data() + 1, text.data() + text.size(), line);
  }
  return line;
}

Place Translation::place_of(int line) const {
  return line >= 1 && line <= std::ssize(origins) ? origins[line - 1] : Place{};
}

std::string Translation::user_name(std::string_view path) const {
  const std::size_t last = path.rfind('.') + 1;
  const auto renamed = names.find(std::string(path.substr(last)));
  if (renamed == names.end()) return std::string(path);
  return renamed->second.empty() ? "" : std::string(path.substr(0, last)) + renamed->second;
}

DesignError text_too_long(const Place& place, const Limits& limits) {
  return DesignError(
      Problem{"limit", place,
              fmt::format("the design has more than {} MiB of text, with what it includes",
                          limits.text_bytes / kMiB)});
}

}  // namespace gamechip::hdl
