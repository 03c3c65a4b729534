#include "devices/keypad.hpp"

#include <algorithm>
#include <array>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {

Keypad::Keypad(sim::Board& board, const sim::Part& part)
    : keys_(part.elements),
      rows_(connect(board, part, "rows", kRows)),
      columns_(connect(board, part, "columns")),
      bounce_(board.bounce()),
      contacts_(keys_.size()) {
  if (keys_.size() != kRows * columns_.width()) {
    throw InputError("{}: {} rows of {} columns cannot have {} keys", part.name, kRows,
                     columns_.width(), keys_.size());
  }
}

Duration Keypad::update(Duration now) {
  std::array<std::uint64_t, kRows> joined{};  // By row, the columns that its keys connect it to.
  Duration next = sim::kNever;
  const std::size_t width = keys_.size() / kRows;
  for (std::size_t key = 0; key < contacts_.size(); ++key) {
    std::uint64_t& row = joined[key / width];
    row = 2 * row + (contacts_[key].is_closed(now) ? 1 : 0);
    next = std::min(next, contacts_[key].next_edge());
  }

  // The level spreads from the driven rows, through closed keys, until it reaches nothing new.
  const std::uint64_t driven = rows_.read();
  std::uint64_t reached = 0;
  for (std::uint64_t before = 1; reached != before;) {
    before = reached;
    for (std::size_t row = 0; row < kRows; ++row) {
      const bool is_driven = (driven >> (kRows - 1 - row) & 1) != 0;
      if (is_driven || (joined[row] & reached) != 0) reached |= joined[row];
    }
  }
  columns_.write(reached);
  return next;
}

sim::Look Keypad::look(Duration /*now*/) const {
  sim::Look look;
  for (std::size_t key = 0; key < keys_.size(); ++key) {
    const bool held = contacts_[key].position();
    look.levels.push_back(held ? 255 : 0);
    look.readings.emplace_back(held ? "on" : "off");
    if (held) look.text += keys_[key].key;
  }
  return look;
}

void Keypad::operate(std::size_t element, bool on, Duration now) {
  contacts_.at(element).move(on, now, bounce_);
}

}  // namespace gamechip::devices
