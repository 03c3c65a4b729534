// The baud rate of a project's serial terminal.
#pragma once

#include "project/project.hpp"

namespace gamechip::project {

/// Gives each terminal the rate that the user chose. If that is 0, a terminal follows what the
/// design sends, and until then types at the rate that the sources name.
void choose_baud(Project& project, int given);

}  // namespace gamechip::project
