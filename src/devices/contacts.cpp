#include "devices/contacts.hpp"

#include <algorithm>
#include <utility>

#include "devices/leds.hpp"
#include "devices/pins.hpp"

namespace gamechip::devices {

ContactRow::ContactRow(sim::Board& board, const sim::Part& part)
    : pins_(connect(board, part, "contacts", part.elements.size())),
      bounce_(part.is_debounced ? no_bounce_ : board.bounce()),
      held_until_(std::chrono::milliseconds(part.is_power_on_reset ? 1 : 0)),
      contacts_(part.elements.size()) {}

Duration ContactRow::update(Duration now) {
  if (now < next_change_) return next_change_;
  const bool is_held = now < held_until_;
  std::uint64_t closed = 0;
  next_change_ = is_held ? held_until_ : sim::kNever;
  for (Contact& contact : contacts_) {
    closed = 2 * closed + (contact.is_closed(now) || is_held ? 1 : 0);
    next_change_ = std::min(next_change_, contact.next_edge());
  }
  pins_.write(closed);
  return next_change_;
}

sim::Look ContactRow::look(Duration /*now*/) const {
  std::vector<std::uint8_t> levels;
  levels.reserve(contacts_.size());
  for (const Contact& contact : contacts_) levels.push_back(contact.position() ? 255 : 0);
  return binary_row(std::move(levels));
}

void ContactRow::operate(std::size_t element, bool on, Duration now) {
  contacts_.at(element).move(on, now, bounce_);
  next_change_ = now;
}

}  // namespace gamechip::devices
