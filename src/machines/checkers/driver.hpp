// Turns a move into presses on a checkers board, and reads the game from its devices.
#pragma once

#include <optional>

#include "machines/checkers/chip.hpp"
#include "machines/stroke.hpp"
#include "sim/script.hpp"

namespace gamechip::checkers::driver {

// Each script lasts until a host on a sound link has answered it.

/// From anywhere, with the person on that side.
sim::Script new_game(const Chip& chip, Seat person);
/// On the person's turn, or once the game is over.
sim::Script take_back(const Chip& chip);

// These are for the person's turn in that position. They first undo any edits made by hand.

sim::Script make_move(const Chip& chip, const Position& position, Move move);
/// Moves a piece to an empty square whatever the rules say, for the host to refuse.
sim::Script try_move(const Chip& chip, const Position& position, Square from, Square to);
/// Empties squares and puts pieces down until the board shows `edited`, and does not press ENTER.
sim::Script edit(const Chip& chip, const Position& position, const Position& edited);
/// A drag moves a piece. A click moves the selector, or else the piece that the last stroke picked
/// up to the empty square that was clicked. `picked` carries that piece from one stroke to the
/// next. Throws IllegalMove for what no presses could show the host.
sim::Script follow(const Chip& chip, const Position& position, const Stroke& stroke,
                   std::optional<Square>& picked);

/// The pieces in a picture from the monitor.
ChipBoard read_pieces(const sim::Picture& picture);

struct Observation {
  Position position;
  Result result = Result::kUnfinished;
};

/// Reads the monitor, the display, the LEDs and the side switch. Throws Failure if it cannot.
Observation observe(sim::Board& board);

}  // namespace gamechip::checkers::driver
