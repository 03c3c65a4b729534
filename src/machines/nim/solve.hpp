// gamechip solve nim
#pragma once

#include "support/console/command.hpp"

namespace gamechip::nim {

Command solve_command();

}  // namespace gamechip::nim
