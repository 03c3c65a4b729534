// PDN files as records, for the commands that work on any game.
#pragma once

#include "arena/records/record_format.hpp"

namespace gamechip::checkers {

/// A game's tags are the extra fields of its record: Black is "first", White is "second", and the
/// others keep their names, but for a first letter in lower case.
const RecordFormat& pdn_format();

}  // namespace gamechip::checkers
