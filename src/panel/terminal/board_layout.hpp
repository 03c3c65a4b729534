// Fits a real board into a terminal's window.
#pragma once

#include "sim/wiring.hpp"

namespace gamechip::panel::terminal {

/// Whether the design has a port on any of the part's pins.
bool is_used(const sim::Part& part);
/// Whether the part is a monitor or a serial terminal. Its place on the board is only its socket.
bool is_display(const sim::Part& part);

/// The same parts in the same order, at their places in a window of that size. The board is as it
/// really is if that fits. Otherwise its parts are packed into rows, which may go on below the
/// window. The displays share the room that is left. A part that is left out has an empty place.
sim::Wiring fit_board(sim::Wiring wiring, int width, int height);

/// The largest place for a display at the top left of `room`.
sim::Place display_place(const sim::Part& part, sim::Place room);

}  // namespace gamechip::panel::terminal
