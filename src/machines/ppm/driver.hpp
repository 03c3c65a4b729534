// Turns a move into presses on a Ppm board, and reads the game from its devices.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "games/ppm/rules.hpp"
#include "sim/board.hpp"
#include "sim/script.hpp"

namespace gamechip::ppm::driver {

/// The switch that plays on a position.
std::string position_switch(int position);
/// The position switches that are on, from the left.
std::vector<std::string> positions_on(const sim::Board& board);
/// The button that starts a seat's turn.
std::string turn_button(Seat seat);

/// From state 0, after that many presses of BTN3, to Player 1's first turn.
sim::Script start_game(int presses_made);
/// From anywhere to Player 1's first turn.
sim::Script new_game();
/// From state 3 or 6.
sim::Script begin_turn(Seat seat);
sim::Script turn_positions_off(const sim::Board& board);
/// On a person's turn, with the switches wherever they were left.
sim::Script make_move(const sim::Board& board, Seat seat, Move move);
/// Holds buttons for long enough to read the display.
sim::Script peek(std::initializer_list<std::string> buttons);

struct Observation {
  Displays displays;
  std::array<int, 2> points{};  ///< Modulo 256.
  Result result = Result::kUnfinished;
};

/// Reads the digits and the LEDs, and holds BTN0 for the points. Throws Failure if illegible.
Observation observe(sim::Board& board);

}  // namespace gamechip::ppm::driver
