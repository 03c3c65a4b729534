// What editors and people put around the data in a text file.
#pragma once

#include <string_view>

namespace gamechip {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Whether a trimmed line is blank, a `#` comment, or a fence that was pasted from Markdown.
inline bool is_remark(std::string_view line) {
  return line.empty() || line.starts_with('#') || line.starts_with("```");
}

}  // namespace gamechip
