// Keeps the wiring that was proposed for a project, so that the user can correct it.
#pragma once

#include "project/project.hpp"

namespace gamechip::project {

/// Writes the proposal to `config_file`. Throws InputError if there is no proposal, if the project
/// is a zip, or if that file exists.
void save_wiring(const Description& project);

}  // namespace gamechip::project
