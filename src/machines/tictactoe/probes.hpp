// What the inspector and the waveforms show of the chip, under the report's names.
#pragma once

#include "sim/inspector.hpp"

namespace gamechip::tictactoe {

sim::Inspector inspect_core(const sim::Circuit& chip);

}  // namespace gamechip::tictactoe
