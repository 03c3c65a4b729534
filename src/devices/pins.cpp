#include "devices/pins.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace gamechip::devices {

bool is_wired(const sim::Part& part, std::string_view device_pin) {
  return std::ranges::count(part.wires, device_pin, &sim::Wire::device_pin) != 0;
}

sim::Signal connect(const sim::Circuit& circuit, const sim::Part& part, std::string_view device_pin,
                    std::size_t width) {
  const auto wire = std::ranges::find(part.wires, device_pin, &sim::Wire::device_pin);
  if (wire == part.wires.end()) throw InputError("{}: {} is not wired", part.name, device_pin);
  const sim::Signal pins = circuit.signal(wire->chip_pin);
  if (width != kAnyWidth && static_cast<std::size_t>(pins.width()) != width) {
    throw InputError("{}: {} needs {} pins, but {} has {}", part.name, device_pin, width,
                     wire->chip_pin, pins.width());
  }
  return wire->active_low ? pins.inverted() : pins;
}

}  // namespace gamechip::devices
