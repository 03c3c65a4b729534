// What the inspector and the waveforms show of the checkers chip.
#pragma once

#include "sim/inspector.hpp"

namespace gamechip::checkers {

sim::Inspector inspect_chip(const sim::Circuit& core);

/// Shows the engine and the referee in place of the link.
void inspect_search(const sim::Circuit& core, const sim::Circuit& engine,
                    sim::Inspector& inspector);

}  // namespace gamechip::checkers
