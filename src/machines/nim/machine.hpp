#pragma once

#include "machines/machine.hpp"

namespace gamechip::nim {

const Machine& machine();

}  // namespace gamechip::nim
