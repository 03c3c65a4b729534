#include "session/input_queue.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::session {

void InputQueue::add_operation(std::string_view name, bool on) {
  const sim::Board::Spot spot = board_.locate_control(name);
  add({.control = {spot.mounted->part.elements[*spot.element].name, ""},
       .on = on,
       .is_momentary = spot.mounted->device->control() == sim::Device::Control::kMomentary});
}

void InputQueue::add_key(std::string_view part, std::string_view key, bool down) {
  const auto& [keyboard, device] = *board_.locate(part).mounted;
  if (!device->takes_keys()) throw InputError("{} is not a keyboard or a terminal", quote(part));
  if (key.empty()) throw InputError("the key has no name");
  const Control control{keyboard.name, key};
  const bool is_auto_repeat = down && held_since_.contains(control);
  if (!is_auto_repeat) add({.control = control, .on = down, .is_momentary = true});
}

void InputQueue::add(Operation operation) {
  const auto held = held_since_.find(operation.control);
  if (!operation.on && held != held_since_.end()) {
    // A release is taken even by a full queue, so that no button sticks.
    operation.ends_hold = real_now_ - held->second >= kShortestHold;
    held_since_.erase(held);
  } else {
    require_room();
    if (operation.is_momentary && operation.on) held_since_.emplace(operation.control, real_now_);
  }
  queue_.emplace_back(std::move(operation));
}

void InputQueue::add_action(std::string id, std::string_view running) {
  require_room();
  const Action* last = queue_.empty() ? nullptr : std::get_if<Action>(&queue_.back());
  const bool is_repeat = queue_.empty() ? id == running : last != nullptr && id == last->id;
  queue_.emplace_back(Action{std::move(id), is_repeat});
}

void InputQueue::release_all() {
  while (holds_anything()) add({.control = held_since_.begin()->first, .is_momentary = true});
}

void InputQueue::drop_actions() {
  std::erase_if(queue_, [](const Input& input) { return std::holds_alternative<Action>(input); });
}

void InputQueue::advance(Duration real_time) {
  real_now_ += real_time;
  const Operation* newest = queue_.empty() ? nullptr : std::get_if<Operation>(&queue_.back());
  if (pacing_ != Pacing::kPrompt || newest == nullptr) return;
  const auto held = held_since_.find(newest->control);
  if (held != held_since_.end() && real_now_ - held->second >= kShortestHold) {
    drop_overtaken_holds();
  }
}

/// Drops each hold whose press and release are both still waiting.
void InputQueue::drop_overtaken_holds() {
  std::map<Control, std::size_t> presses;
  std::vector<bool> is_dropped(queue_.size());
  for (std::size_t i = 0; i < queue_.size(); ++i) {
    const Operation* operation = std::get_if<Operation>(&queue_[i]);
    if (operation == nullptr) continue;
    if (operation->on) {
      presses[operation->control] = i;
    } else if (const auto press = presses.extract(operation->control)) {
      is_dropped[press.mapped()] = is_dropped[i] = operation->ends_hold;
    }
  }
  for (std::size_t i = queue_.size(); i-- > 0;) {
    if (is_dropped[i]) queue_.erase(queue_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

bool InputQueue::has_action() const {
  return std::ranges::any_of(
      queue_, [](const Input& input) { return std::holds_alternative<Action>(input); });
}

std::optional<bool> InputQueue::destination(const std::string& name) const {
  std::optional<bool> on;
  for (const Input& input : queue_) {
    const Operation* operation = std::get_if<Operation>(&input);
    if (operation != nullptr && operation->control.first == name) on = operation->on;
  }
  return on;
}

Duration InputQueue::next_due() const {
  if (queue_.empty()) return sim::kNever;
  const Operation* next = std::get_if<Operation>(&queue_.front());
  Duration due{};
  if (pacing_ == Pacing::kPrompt) {
    const auto moved = next != nullptr ? moved_at_.find(next->control) : moved_at_.end();
    if (moved != moved_at_.end()) due = moved->second + kShortestPress;
  } else if (last_) {
    const bool is_chord =
        next != nullptr && next->is_momentary && last_->is_momentary && next->on == last_->on;
    if (!is_chord) due = last_at_ + kGap;
  }
  return std::max(due, board_.now());
}

std::optional<InputQueue::Action> InputQueue::apply_due() {
  while (next_due() <= board_.now()) {
    Input input = std::move(queue_.front());
    queue_.pop_front();
    if (Action* action = std::get_if<Action>(&input)) return std::move(*action);

    const Operation& operation = last_.emplace(std::get<Operation>(std::move(input)));
    last_at_ = board_.now();
    const auto& [name, key] = operation.control;
    try {
      key.empty() ? board_.operate(name, operation.on) : board_.key(name, key, operation.on);
    } catch (const InputError&) {
      held_since_.erase(operation.control);
      throw;
    }
    if (operation.is_momentary) moved_at_[operation.control] = last_at_;
  }
  return std::nullopt;
}

void InputQueue::require_room() const {
  constexpr std::size_t kMostWaiting = 1000;
  if (queue_.size() >= kMostWaiting) throw InputError("too many presses are waiting for the chip");
}

}  // namespace gamechip::session
