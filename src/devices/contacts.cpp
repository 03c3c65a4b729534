#include "devices/contacts.hpp"

#include <algorithm>
#include <utility>

#include "devices/leds.hpp"
#include "devices/pins.hpp"

namespace gamechip::devices {

ContactRow::ContactRow(sim::Board& board, const sim::Part& part)
    : pins_(connect(board, part, "contacts", part.elements.size())),
      bounce_(board.bounce()),
      contacts_(part.elements.size()) {}

Duration ContactRow::update(Duration now) {
  std::uint64_t closed = 0;
  Duration next = sim::kNever;
  for (Contact& contact : contacts_) {
    closed = 2 * closed + (contact.is_closed(now) ? 1 : 0);
    next = std::min(next, contact.next_edge());
  }
  pins_.write(closed);
  return next;
}

sim::Look ContactRow::look(Duration /*now*/) const {
  std::vector<std::uint8_t> levels;
  levels.reserve(contacts_.size());
  for (const Contact& contact : contacts_) levels.push_back(contact.position() ? 255 : 0);
  return binary_row(std::move(levels));
}

void ContactRow::operate(std::size_t element, bool on, Duration now) {
  contacts_.at(element).move(on, now, bounce_);
}

}  // namespace gamechip::devices
