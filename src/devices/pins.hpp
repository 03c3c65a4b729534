// A device's end of its wires.
#pragma once

#include <string_view>

#include "sim/board.hpp"

namespace gamechip::devices {

bool is_wired(const sim::Part& part, std::string_view device_pin);

/// In place of a width: a device pin that takes any number of the chip's pins.
inline constexpr std::size_t kAnyWidth = 0;

/// The circuit's pins that a device pin is wired to, with 1 for active whatever their polarity.
/// Throws InputError unless it is wired, and to `width` pins.
sim::Signal connect(const sim::Circuit& circuit, const sim::Part& part, std::string_view device_pin,
                    std::size_t width = kAnyWidth);

/// The same for the board's chip.
inline sim::Signal connect(const sim::Board& board, const sim::Part& part,
                           std::string_view device_pin, std::size_t width = kAnyWidth) {
  return connect(board.chip(), part, device_pin, width);
}

/// The same for an optional pin. The signal is unconnected if the pin is not wired.
inline sim::Signal connect_if_wired(const sim::Board& board, const sim::Part& part,
                                    std::string_view device_pin, std::size_t width = kAnyWidth) {
  return is_wired(part, device_pin) ? connect(board, part, device_pin, width) : sim::Signal();
}

}  // namespace gamechip::devices
