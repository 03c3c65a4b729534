// A monitor's picture as a binary message. docs/developing/panel-protocol.md describes the format.
#pragma once

#include <string>

#include "sim/picture.hpp"

namespace gamechip::panel {

/// `part` is the monitor's index among the board's parts.
///
/// The pixels are run-length encoded. A game draws flat colours, so its picture shrinks about a
/// hundred times, for less work than copying it would take. A picture of noise grows no larger.
std::string picture_message(int generation, int part, const sim::Picture& picture);

}  // namespace gamechip::panel
