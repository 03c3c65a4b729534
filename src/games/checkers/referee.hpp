// From what a person wrote, pointed at or set up to a legal move, or else to the rule it breaks.
#pragma once

#include <span>
#include <string_view>

#include "games/checkers/position.hpp"

namespace gamechip::checkers {

/// The move along `path`, which has both ends and any of the squares between. A full path always
/// means itself; a shorter one must fit only captures with one result. Throws IllegalMove.
Move move_along(const Position& position, std::span<const Square> path);

/// The length of the sign that joins two squares, if the text starts with one; otherwise 0.
std::size_t sign_length(std::string_view text);

/// Reads "11-15", "15x24x31" or "15x31", whichever sign joins the squares. Throws IllegalMove.
Move parse_move(const Position& position, std::string_view text);

/// The move that turns `before` into the pieces of `edited`, whose side to move is ignored.
/// Throws an IllegalMove that says what is wrong with the move that was most likely meant.
Move move_between(const Position& before, const Position& edited);

}  // namespace gamechip::checkers
