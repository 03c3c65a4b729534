// Fits a real board into a terminal that is smaller than the board's drawing.
#pragma once

#include "sim/wiring.hpp"

namespace gamechip::panel::terminal {

/// Whether the design has a port on any of the part's pins.
bool is_used(const sim::Part& part);

/// The same parts in the same order, packed into rows of at most `width` cells. A part that the
/// design does not use gets an empty place. A screen gets the room that is left within `height`, if
/// that is enough; the other parts may go below `height`.
sim::Wiring pack_parts(sim::Wiring wiring, int width, int height);

/// The largest place of a monitor's shape at the top left of `room`.
sim::Place screen_place(sim::Place room);

}  // namespace gamechip::panel::terminal
