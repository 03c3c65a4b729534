// Reads the fields of a record that tell a table how the game stood, besides its moves.
// docs/records.md lists them.
#pragma once

#include <string_view>

namespace gamechip {

struct Record;

/// False if the record lacks the field. Throws InputError if the field is not true or false.
bool noted_flag(const Record& record, std::string_view field);

/// Whether `gamechip match` wrote the record, in which case no person played.
bool is_from_match(const Record& record);

}  // namespace gamechip
