// Tells which board a design was made for.
#pragma once

#include <string_view>
#include <vector>

#include "boards/board.hpp"
#include "boards/pin_file.hpp"

namespace gamechip::boards {

/// Whether a part number, such as "xc7a35tcpg236-1", is that of the board or one of its variants.
bool has_part(const Board& board, std::string_view part);

/// The built-in boards that fit best: none if the design is for another board, one if the board is
/// identified, and several if the user must choose. A board may still lack a few of the pins.
/// `part` is the project file's part number; if it is empty, the pin file's is used.
std::vector<const Board*> identify_board(const PinFile& pins, std::string_view part = {});

}  // namespace gamechip::boards
