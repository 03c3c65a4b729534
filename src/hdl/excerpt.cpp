#include "hdl/excerpt.hpp"

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl {

std::string line_at(const Sources& sources, const Place& place) {
  constexpr std::size_t kLongest = 160;
  const auto file = std::ranges::find(sources, place.file, &SourceFile::name);
  if (file == sources.end() || place.line < 1) return "";
  const std::vector<std::string_view> lines = split(file->text, '\n');
  if (static_cast<std::size_t>(place.line) > lines.size()) return "";

  std::string line(lines[place.line - 1]);
  std::ranges::replace(line, '\t', ' ');
  if (line.size() > kLongest) {
    std::size_t end = kLongest;
    while (end > 0 && (line[end] & 0xC0) == 0x80) --end;  // Not inside a character of UTF-8.
    line = line.substr(0, end) + "...";
  }
  return printable(line);
}

}  // namespace gamechip::hdl
