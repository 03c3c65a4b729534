// Turns a move into presses on a Mastermind board, and reads the game from its devices.
#pragma once

#include <vector>

#include "games/game.hpp"
#include "games/mastermind/clues.hpp"
#include "sim/board.hpp"
#include "sim/script.hpp"

namespace gamechip::mastermind::driver {

/// What SW11-SW0 spell, which need not be a valid code.
Code read_switches(const sim::Board& board);

// Each of these starts from wherever the switches were left.

/// Stores a secret, and leaves it on the switches.
sim::Script store_secret_openly(const sim::Board& board, Code secret);
/// Stores a secret, and then hides it by turning its switches off.
sim::Script store_secret(const sim::Board& board, Code secret);
sim::Script hide_secret();
/// Has the chip draw a secret for a person to break. This abandons any game in progress, and clears
/// its last guess from the switches.
sim::Script draw_secret(const sim::Board& board, bool in_game);
sim::Script make_guess(Code guess);
/// Sets the switches, without guessing.
sim::Script show(Code code);
sim::Script let_machine_break(bool machine);
sim::Script press(const std::string& button);

struct Observation {
  std::vector<Clue> clues;
  Result result = Result::kUnfinished;
};

/// Reads the count and the result, and pages through the guesses on the LCD and their hints on the
/// LEDs. Throws Failure if they are illegible or disagree.
Observation observe(sim::Board& board);

}  // namespace gamechip::mastermind::driver
