#include "session/switches.hpp"

namespace gamechip::session {

std::map<std::string, bool> switch_positions(const sim::Board& board) {
  std::map<std::string, bool> positions;
  for (const auto& [part, device] : board.parts()) {
    if (device->control() != sim::Device::Control::kLatching) continue;
    const sim::Look look = device->look(board.now());
    for (std::size_t i = 0; i < part.elements.size(); ++i) {
      positions[part.elements[i].name] = look.readings[i] == "on";
    }
  }
  return positions;
}

}  // namespace gamechip::session
