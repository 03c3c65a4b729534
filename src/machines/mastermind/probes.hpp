#pragma once

#include "sim/inspector.hpp"

namespace gamechip::mastermind {

/// The state diagram, the pins, and each block's signals by their names in the report.
sim::Inspector inspect_chip(const sim::Circuit& chip);

}  // namespace gamechip::mastermind
