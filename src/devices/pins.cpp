#include "devices/pins.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace gamechip::devices {
namespace {

sim::Signal pins_of(const sim::Circuit& circuit, const sim::Wire& wire) {
  const sim::Signal pins = circuit.signal(wire.chip_pin);
  return wire.active_low ? pins.inverted() : pins;
}

}  // namespace

const sim::Wire& wire_of(const sim::Part& part, std::string_view device_pin) {
  const auto wire = std::ranges::find(part.wires, device_pin, &sim::Wire::device_pin);
  if (wire == part.wires.end()) throw InputError("{}: {} is not wired", part.name, device_pin);
  return *wire;
}

sim::Signal connect(const sim::Board& board, const sim::Part& part, std::string_view device_pin) {
  return pins_of(board.chip(), wire_of(part, device_pin));
}

sim::Signal connect(const sim::Board& board, const sim::Part& part, std::string_view device_pin,
                    std::size_t width) {
  return connect(board.chip(), part, device_pin, width);
}

sim::Signal connect(const sim::Circuit& circuit, const sim::Part& part, std::string_view device_pin,
                    std::size_t width) {
  const sim::Signal pins = pins_of(circuit, wire_of(part, device_pin));
  if (static_cast<std::size_t>(pins.width()) != width) {
    throw InputError("{}: {} needs {} pins, but {} has {}", part.name, device_pin, width,
                     wire_of(part, device_pin).chip_pin, pins.width());
  }
  return pins;
}

}  // namespace gamechip::devices
