#pragma once

#include "machines/machine.hpp"

namespace gamechip::tictactoe {

const Machine& machine();

}  // namespace gamechip::tictactoe
