#include "devices/keypad.hpp"

#include <algorithm>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {

Keypad::Keypad(sim::Board& board, const sim::Part& part)
    : keys_(part.elements),
      drives_rows_(!is_wired(part, "driven_columns")),
      rows_(connect(board, part, drives_rows_ ? "rows" : "sensed_rows", kRows)),
      columns_(connect(board, part, drives_rows_ ? "columns" : "driven_columns")),
      bounce_(board.bounce()),
      contacts_(keys_.size()) {
  if (keys_.size() != kRows * columns_.width()) {
    throw InputError("{}: {} rows of {} columns cannot have {} keys", part.name, kRows,
                     columns_.width(), keys_.size());
  }
  board.answer(drives_rows_ ? rows_ : columns_);
}

void Keypad::follow_contacts(Duration now) {
  joined_ = {};
  next_change_ = sim::kNever;
  const std::size_t width = keys_.size() / kRows;
  for (std::size_t key = 0; key < contacts_.size(); ++key) {
    std::uint64_t& row = joined_[key / width];
    row = 2 * row + (contacts_[key].is_closed(now) ? 1 : 0);
    next_change_ = std::min(next_change_, contacts_[key].next_edge());
  }
}

Duration Keypad::update(Duration now) {
  if (now >= next_change_) follow_contacts(now);

  // The level spreads from the driven lines, through closed keys, until it reaches nothing new.
  std::uint64_t rows = drives_rows_ ? rows_.read() : 0;
  std::uint64_t columns = drives_rows_ ? 0 : columns_.read();
  for (std::uint64_t before = ~columns; columns != before;) {
    before = columns;
    for (std::size_t row = 0; row < kRows; ++row) {
      const std::uint64_t bit = 1U << (kRows - 1 - row);
      if ((joined_[row] & columns) != 0) rows |= bit;
      if ((rows & bit) != 0) columns |= joined_[row];
    }
  }
  if (drives_rows_) {
    columns_.write(columns);
  } else {
    rows_.write(rows);
  }
  return next_change_;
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
  next_change_ = now;
}

}  // namespace gamechip::devices
