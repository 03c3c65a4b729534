// Openings as people list them: one to a line, or in a column of a table.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "arena/any_game.hpp"
#include "arena/records/record_reader.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip {

/// Both arguments must outlive the reader. Throws InputError for a table that cannot be used.
std::unique_ptr<RecordReader> list_of_openings(LineReader& lines, const AnyGame& game);

/// What the game calls the parts of its setup, or of its position if it needs no setup.
std::vector<std::string> setup_fields(const AnyGame& game);

}  // namespace gamechip
