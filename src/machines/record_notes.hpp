// Reads the fields of a record that tell a table how the game stood, besides its moves.
// docs/players/records.md lists them.
#pragma once

#include <string_view>

namespace gamechip {

struct Record;

/// The fields in which a panel saves the settings of a game, and its Table::partial_turn().
inline constexpr const char* kSettingsField = "settings";
inline constexpr const char* kPartialTurnField = "partial_turn";

/// False if the record lacks the field. Throws InputError if the field is not true or false.
bool noted_flag(const Record& record, std::string_view field);

/// Whether `gamechip match` wrote the record, in which case no person played.
bool is_from_match(const Record& record);

/// Whether a panel saved the record. It may still name the players of the file that it came from.
bool is_from_panel(const Record& record);

}  // namespace gamechip
