// gamechip solve nim
#pragma once

#include "support/command.hpp"

namespace gamechip::nim {

Command solve_command();

}  // namespace gamechip::nim
