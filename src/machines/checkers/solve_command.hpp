#pragma once

#include "support/console/command.hpp"

namespace gamechip::checkers {

/// `solve checkers`, which builds the endgame tables.
Command solve_command();

}  // namespace gamechip::checkers
