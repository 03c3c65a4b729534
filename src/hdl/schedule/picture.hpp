// Finds the logic that only paints the picture, which can rest in a frame that nobody will see.
//
// Besides gates it may have registers, as a pipeline does, if none of them feeds itself. Such a
// register is stale during the rest, and is right again after an edge for each stage up to it.
#pragma once

#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

/// Its `draws` is left for the caller to make.
StateMachine::Picture find_picture(const StateMachine& machine);

}  // namespace gamechip::hdl
