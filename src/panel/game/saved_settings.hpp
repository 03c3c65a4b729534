// The settings that a game is saved with, as its field "settings": "version=1; player=greedy".
// It is text, so that it can be a PDN tag too.
#pragma once

#include <map>
#include <string>

#include "arena/records/record.hpp"
#include "panel/game/game_session.hpp"

namespace gamechip::panel {

/// Notes the settings that the panels show.
void note_settings(Record& record, const GameSession& game);

/// By name. They come from a file, and nothing has checked them.
std::map<std::string, std::string> noted_settings(const Record& record);

}  // namespace gamechip::panel
