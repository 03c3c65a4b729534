// A position as text, in the FEN of Portable Draughts Notation: "B:W18,K22:B1-12".
#pragma once

#include <string>
#include <string_view>

#include "games/checkers/position.hpp"

namespace gamechip::checkers {

/// A side may be empty or absent, Black may be called Red, and case, spaces, quotes and a final dot
/// do not matter. A square that is named by itself is taken out of any range that covers it.
/// Throws InputError.
Position parse_fen(std::string_view text);

/// White's pieces and then Black's, each in rising order and without ranges.
std::string to_fen(const Position& position);

}  // namespace gamechip::checkers
