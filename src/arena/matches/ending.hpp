// How a game of a match ended, and the fields of its record that say so.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "arena/records/record.hpp"
#include "games/game.hpp"

namespace gamechip {

enum class Termination : std::uint8_t { kRules, kMoveLimit, kForfeit };

/// "rules", "move limit" or "forfeit".
std::string_view name_of(Termination termination);

struct Ending {
  Result result = Result::kUnfinished;
  Termination termination = Termination::kRules;
  std::string reason;  ///< For a forfeit.
};

/// Sets "result", "termination" and "reason".
void note_ending(Record& record, const Ending& ending);

/// What those fields say; nothing if there is no result among them.
std::optional<Ending> noted_ending(const Record& record);

}  // namespace gamechip
