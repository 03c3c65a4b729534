// gamechip solve tictactoe
#pragma once

#include "support/console/command.hpp"

namespace gamechip::tictactoe {

Command solve_command();

}  // namespace gamechip::tictactoe
