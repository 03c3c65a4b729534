// State that lasts from one game into the next, and changes the play there.
#pragma once

#include <span>

#include "lab/design.hpp"
#include "lab/trial/trial_game.hpp"

namespace gamechip::lab {

/// A game, and how it goes from power-on.
struct PlayedTrialGame {
  TrialGame trial_game;
  Record record;
};

/// Plays the games in a row on one circuit. Where one goes otherwise than from power-on, it finds
/// the fewest registers whose old values bring that about. A register that is always written before
/// it is read does no harm, and is not reported.
hdl::Problems find_survivors(const Design& design, const CircuitMaker& make,
                             std::span<const PlayedTrialGame> trial_games);

}  // namespace gamechip::lab
