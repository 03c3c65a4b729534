// The tic-tac-toe board: which pin goes where.
#pragma once

#include "sim/wiring.hpp"

namespace gamechip::tictactoe {

sim::Wiring board_wiring();

}  // namespace gamechip::tictactoe
