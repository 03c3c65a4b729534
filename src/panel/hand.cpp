#include "panel/hand.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gamechip::panel {

void Hand::operate(std::string_view control, bool on) {
  constexpr std::size_t kMostWaiting = 1000;
  const sim::Board::Spot spot = board_.locate_control(control);
  if (waiting_.size() >= kMostWaiting)
    throw InputError("too many presses are waiting for the chip");

  const std::string& name = spot.mounted->part.elements[*spot.element].name;
  Position& position = positions_[name];
  const Duration when = std::max(board_.now(), position.free_at);
  position = {on, spot.mounted->device->control() == sim::Device::Control::kMomentary,
              when + kShortestStay};
  waiting_.emplace(when, std::pair{name, on});
  make_due_moves();
}

void Hand::let_go() {
  for (const auto& [name, position] : positions_) {
    if (position.is_button && position.on) operate(name, false);
  }
}

bool Hand::holds_a_button() const {
  return std::ranges::any_of(
      positions_, [](const auto& entry) { return entry.second.is_button && entry.second.on; });
}

bool Hand::will_be_on(const std::string& control) const {
  const bool waits =
      std::ranges::any_of(waiting_, [&](const auto& move) { return move.second.first == control; });
  return waits ? positions_.at(control).on : board_.read(control) == "on";
}

void Hand::make_due_moves() {
  while (next_move() <= board_.now()) {
    const auto [name, on] = waiting_.extract(waiting_.begin()).mapped();
    board_.operate(name, on);
  }
}

}  // namespace gamechip::panel
