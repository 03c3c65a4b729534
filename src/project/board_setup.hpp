// Puts together all that is wired to a design: the user's parts, the board's own, and then a
// proposal for the ports that are left.
#pragma once

#include "project/hookup.hpp"
#include "project/project.hpp"
#include "project/selection.hpp"

namespace gamechip::project {

/// Fills in the wiring and the proposal of `project`, and adds to its choices. Throws InputError
/// for a mistake in gamechip.toml.
Hookup set_up_board(const Selection& design, const Pinout& pinout, Project& project);

}  // namespace gamechip::project
