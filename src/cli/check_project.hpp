// The half of `check` that is for projects.
#pragma once

#include "support/console/command.hpp"

namespace gamechip::cli {

/// Whether the arguments name a project, and not a player.
bool names_project(const Arguments& arguments);

ExitStatus check_project(const Arguments& arguments, const Console& console);

}  // namespace gamechip::cli
