#pragma once

#include "machines/machine.hpp"

namespace gamechip::mastermind {

const Machine& machine();

}  // namespace gamechip::mastermind
