// A problem is a position that has been set up, with or without the moves that solve it.
#pragma once

#include <optional>

#include "arena/records/record.hpp"
#include "games/checkers/game.hpp"

namespace gamechip::checkers {

/// Whether the record starts from a position of its own, and is not a game that a person saved or
/// that a match played. `game` is at the record's end.
bool is_problem(const Record& record, const Game& game);

/// The side that a problem is set for: the winner if the solution ends on the winner's move, and
/// otherwise the side that moves first. A stated result is not enough by itself, because files
/// disagree about which side "1-0" means.
Seat solver_of(const Record& problem, const Game& solution);

/// Keeps the solution in the record of an attempt at it, as the field "solution".
void note_solution(Record& attempt, const Game& solution);
/// Nothing if that field is missing, or is not a line of legal moves from the record's start.
std::optional<Game> noted_solution(const Record& attempt);

}  // namespace gamechip::checkers
