#pragma once

#include "machines/machine.hpp"

namespace gamechip::ppm {

const Machine& machine();

}  // namespace gamechip::ppm
