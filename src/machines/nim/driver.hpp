// Turns a move into presses on a Nim board, and reads the game from its devices.
#pragma once

#include <map>

#include "games/nim/game.hpp"
#include "sim/board.hpp"
#include "sim/script.hpp"

namespace gamechip::nim::driver {

std::string take_button(std::size_t stack);

/// Takes the pieces from these stacks, and ends the turn unless that ends the game.
sim::Script make_move(const Stacks& stacks, Move move);
/// The presses of a move without its DONE.
sim::Script take_pieces(const Stacks& stacks, Move move);
sim::Script end_turn();
/// Holds RESET while it moves these switches, so that the machine cannot start too soon.
sim::Script new_game(const std::map<std::string, bool>& switches = {});

/// Reads each bar. Throws Failure if one is illegible, or differs from its binary LEDs.
Stacks read_stacks(const sim::Board& board);
/// 1 or 2 for the player whose LED is lit in TURN or WINNER, or 0 for neither.
int read_player(const sim::Board& board, std::string_view leds);

}  // namespace gamechip::nim::driver
