#pragma once

#include "machines/machine.hpp"

namespace gamechip::checkers {

const Machine& machine();

}  // namespace gamechip::checkers
