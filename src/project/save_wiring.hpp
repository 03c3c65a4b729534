// Keeps the wiring that was proposed for a project, so that the user can correct it.
#pragma once

#include "project/project.hpp"

namespace gamechip::project {

/// Adds the proposal to `config_file`, or makes that file. Throws InputError if there is no
/// proposal, if the project is a zip, or if the file has changed so that it cannot take it.
void save_wiring(const Description& project);

}  // namespace gamechip::project
