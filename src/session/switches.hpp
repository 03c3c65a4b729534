#pragma once

#include <map>
#include <string>

#include "sim/board.hpp"

namespace gamechip::session {

/// Whether each of the board's switches is on, by its name.
std::map<std::string, bool> switch_positions(const sim::Board& board);

}  // namespace gamechip::session
