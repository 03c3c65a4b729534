// A picture's colours as a terminal numbers them.
#pragma once

#include "panel/terminal/canvas.hpp"
#include "sim/picture.hpp"

namespace gamechip::panel::terminal {

/// The nearest in the cube of 6 by 6 by 6 colours that a terminal of 256 colours has.
Colour cube_colour(sim::Colour colour);

/// What stands in for a colour on a terminal that has only the basic eight.
Colour basic_colour(Colour colour);

}  // namespace gamechip::panel::terminal
