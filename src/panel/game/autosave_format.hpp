// A game in an autosave file: one line of JSON. docs/developing/panel-protocol.md describes the
// fields.
#pragma once

#include <string>
#include <string_view>

#include "panel/game/earlier_games.hpp"

namespace gamechip::panel {

inline constexpr int kAutosaveVersion = 1;

/// With its line break. The game must have a record.
std::string write_autosave_line(const DatedGame& game);

/// Throws Error unless the line holds a legal game, in a version that this program knows.
DatedGame read_autosave_line(std::string_view line);

}  // namespace gamechip::panel
