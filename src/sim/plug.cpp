#include "sim/plug.hpp"

#include <utility>

namespace gamechip::sim {

Plug::Plug(const Circuit& chip, std::unique_ptr<Circuit> circuit, const Socket& socket)
    : circuit_(std::move(circuit)) {
  for (const SocketPin& pin : socket) {
    const auto port = circuit_->nets().find(pin.circuit_port);
    if (port == circuit_->nets().end()) continue;
    const Signal ours = circuit_->signal(pin.circuit_port);
    const Signal theirs = chip.signal(pin.chip_port);
    if (port->second.direction == Net::Direction::kInput) inputs_.push_back({theirs, ours});
    if (port->second.direction == Net::Direction::kOutput) outputs_.push_back({ours, theirs});
  }
}

Duration Plug::update(Duration /*now*/) {
  if (carry(inputs_)) {
    circuit_->settle();
    awake_ = true;
  }
  carry(outputs_);
  return kNever;
}

}  // namespace gamechip::sim
