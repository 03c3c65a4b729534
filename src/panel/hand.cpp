#include "panel/hand.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"

namespace gamechip::panel {

void Hand::add_move(std::string_view control, bool on) {
  const sim::Board::Spot spot = board_.locate_control(control);
  const std::string& name = spot.mounted->part.elements[*spot.element].name;
  const bool is_button = spot.mounted->device->control() == sim::Device::Control::kMomentary;
  // A release is always taken, so that no button sticks.
  const bool is_release = !on && held_.erase(name) > 0;
  if (!is_release) require_room();
  queue_.emplace_back(Move{name, on, is_button});
  if (is_button && on) held_.insert(name);
}

void Hand::add_action(std::string id, std::string_view under_way) {
  require_room();
  const Action* last = queue_.empty() ? nullptr : std::get_if<Action>(&queue_.back());
  const bool is_repeat = queue_.empty() ? id == under_way : last != nullptr && id == last->id;
  queue_.emplace_back(Action{std::move(id), is_repeat});
}

void Hand::let_go() {
  for (const std::string& button : std::exchange(held_, {})) {
    queue_.emplace_back(Move{button, false, true});
  }
}

void Hand::drop_actions() {
  std::erase_if(queue_, [](const Input& input) { return std::holds_alternative<Action>(input); });
}

bool Hand::has_action() const {
  return std::ranges::any_of(
      queue_, [](const Input& input) { return std::holds_alternative<Action>(input); });
}

std::optional<bool> Hand::destination(const std::string& control) const {
  std::optional<bool> on;
  for (const Input& input : queue_) {
    const Move* move = std::get_if<Move>(&input);
    if (move != nullptr && move->control == control) on = move->on;
  }
  return on;
}

Duration Hand::next_due() const {
  if (queue_.empty()) return sim::kNever;
  if (!last_move_) return board_.now();
  const Move* next = std::get_if<Move>(&queue_.front());
  const bool is_chord =
      next != nullptr && next->is_button && last_move_->is_button && next->on == last_move_->on;
  return std::max(board_.now(), last_moved_at_ + (is_chord ? Duration::zero() : kShortestStay));
}

std::optional<Hand::Action> Hand::carry_out_due() {
  while (next_due() <= board_.now()) {
    Input input = std::move(queue_.front());
    queue_.pop_front();
    if (Action* action = std::get_if<Action>(&input)) return std::move(*action);
    last_move_ = std::get<Move>(std::move(input));
    last_moved_at_ = board_.now();
    board_.operate(last_move_->control, last_move_->on);
  }
  return std::nullopt;
}

void Hand::require_room() const {
  constexpr std::size_t kMostWaiting = 1000;
  if (queue_.size() >= kMostWaiting) throw InputError("too many presses are waiting for the chip");
}

}  // namespace gamechip::panel
