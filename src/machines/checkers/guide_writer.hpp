// Puts the state of a checkers board into words.
#pragma once

#include <stop_token>
#include <string>

#include "machines/checkers/chip.hpp"
#include "machines/checkers/link/host.hpp"
#include "machines/table.hpp"

namespace gamechip::checkers {

/// The ids of the actions that are not moves.
inline constexpr std::string_view kNewGame = "new";
inline constexpr std::string_view kChangeSides = "sides";
inline constexpr std::string_view kTakeBack = "back";
inline constexpr std::string_view kFollowSolution = "solution";

Guide guide_for(const Chip& chip, const Host& host);

Guide::Mark mark_of(Guide::Mark::Kind kind, Move move, Seat person);

bool can_take_back(const Chip& chip, const Host& host);

/// The engine's move for the person, who is to move, and what it expects of that move.
gamechip::Table::Hint hint_for(const Game& game, std::stop_token stop);

}  // namespace gamechip::checkers
