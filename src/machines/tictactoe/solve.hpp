// gamechip solve tictactoe
#pragma once

#include "support/command.hpp"

namespace gamechip::tictactoe {

Command solve_command();

}  // namespace gamechip::tictactoe
