// A device's end of its wires.
#pragma once

#include <string_view>

#include "sim/board.hpp"

namespace gamechip::devices {

/// Throws InputError unless that pin of the device is wired.
const sim::Wire& wire_of(const sim::Part& part, std::string_view device_pin);

/// The chip's pins that a device pin is wired to, with 1 for active whatever their polarity.
/// Throws InputError unless it is wired.
sim::Signal connect(const sim::Board& board, const sim::Part& part, std::string_view device_pin);

/// The same, where it must be wired to exactly `width` pins.
sim::Signal connect(const sim::Board& board, const sim::Part& part, std::string_view device_pin,
                    std::size_t width);

/// The same for the pins of one of the board's domains.
sim::Signal connect(const sim::Circuit& circuit, const sim::Part& part, std::string_view device_pin,
                    std::size_t width);

}  // namespace gamechip::devices
