#include "project/config.hpp"

#include <fmt/core.h>

#include "sim/device.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {

Config parse_config(std::string_view text, const std::string& name) {
  LineReader lines = LineReader::from_text(text, name);
  const TomlTable file = TomlTable::read(lines, "a project's settings", Config::kVersion);
  file.allow_only({"version", "title", "top", "pins", "board", "baud", "clocks", "keys", "parts"});
  Config config{
      .title = printable(file.text("title", "")),
      .top = file.text("top", ""),
      .pins = file.text("pins", ""),
      .board = file.text("board", ""),
      .baud = static_cast<int>(file.count("baud", sim::kSlowestBaud, sim::kFastestBaud, 0)),
      .clocks = file.table("clocks"),
      .keys = file.table("keys"),
      .parts = file.tables("parts")};
  if (config.parts.size() > Config::kMaxParts)
    file.refuse("parts", fmt::format("there is a limit of {} parts", Config::kMaxParts));
  for (const TomlTable& part : config.parts)
    part.allow_only({"kind", "name", "caption", "colour", "elements", "keys", "wires"});
  return config;
}

}  // namespace gamechip::project
