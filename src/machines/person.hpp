// The person's seat in a game that was saved from a board.
#pragma once

#include <optional>
#include <string_view>

#include "games/game.hpp"

namespace gamechip {

struct Record;

/// What a record's "first" or "second" holds for a seat that a person had.
inline constexpr std::string_view kPersonsName = "person";

/// The seat of the only person who played a recorded game, if the record says.
std::optional<Seat> seat_of_person(const Record& record);

}  // namespace gamechip
