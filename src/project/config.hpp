// gamechip.toml, in which a user settles the choices for a project and wires ports to devices.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/toml/table.hpp"

namespace gamechip::project {

struct Config {
  static constexpr std::string_view kFileName = "gamechip.toml";
  static constexpr std::uint64_t kVersion = 1;
  static constexpr std::size_t kMaxParts = 64;

  // These are empty unless the file states them.
  std::string title;
  std::string top;
  std::string pins;
  std::string board;
  int baud = 0;

  // These name ports and elements, so they are read once the design is known.
  std::optional<TomlTable> clocks;
  std::optional<TomlTable> keys;
  std::vector<TomlTable> parts;

  bool has_wiring() const { return clocks || !parts.empty(); }
};

/// `name` stands for the file in messages. Throws InputError.
Config parse_config(std::string_view text, const std::string& name);

}  // namespace gamechip::project
