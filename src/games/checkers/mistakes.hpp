// Finding where a game went wrong.
#pragma once

#include <functional>

#include "games/checkers/game.hpp"
#include "games/checkers/score.hpp"
#include "games/commentary.hpp"

namespace gamechip::checkers {

/// How much worse than the best move a move must be to earn "?", and "??".
inline constexpr Score kMistake = kMan / 4;
inline constexpr Score kBlunder = kMan * 7 / 10;

/// Adds a mark, the two scores and the better line to each move that `think` finds a mistake, and
/// returns how many there are. `think` is only asked about positions that have a move.
/// They replace the scores and the line that an earlier call gave the same move.
int mark_mistakes(Game game, const std::function<SearchResult(const Game&)>& think,
                  Commentary& commentary);

}  // namespace gamechip::checkers
