// What the inspector and the waveforms show of the checkers chip.
#pragma once

#include "sim/inspector.hpp"

namespace gamechip::checkers {

sim::Inspector inspect_chip(const sim::Circuit& core);

}  // namespace gamechip::checkers
