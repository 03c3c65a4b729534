// A board as a picture, with no terminal or browser.
#pragma once

#include "sim/board.hpp"
#include "sim/picture.hpp"

namespace gamechip::panel::terminal {

/// The whole picture on the board's screen. A board without one, or whose screen has no signal, is
/// drawn as the terminal panel draws it, with whatever blinks lit. To find that out, the board runs
/// on for a second.
sim::Picture screenshot(sim::Board& board);

}  // namespace gamechip::panel::terminal
