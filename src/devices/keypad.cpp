#include "devices/keypad.hpp"

#include <algorithm>
#include <array>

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

Duration Keypad::update(Duration now) {
  std::array<std::uint64_t, kRows> joined{};  // By row, the columns that its keys connect it to.
  Duration next = sim::kNever;
  const std::size_t width = keys_.size() / kRows;
  for (std::size_t key = 0; key < contacts_.size(); ++key) {
    std::uint64_t& row = joined[key / width];
    row = 2 * row + (contacts_[key].is_closed(now) ? 1 : 0);
    next = std::min(next, contacts_[key].next_edge());
  }

  // The level spreads from the driven lines, through closed keys, until it reaches nothing new.
  std::uint64_t rows = drives_rows_ ? rows_.read() : 0;
  std::uint64_t columns = drives_rows_ ? 0 : columns_.read();
  for (std::uint64_t before = ~columns; columns != before;) {
    before = columns;
    for (std::size_t row = 0; row < kRows; ++row) {
      const std::uint64_t bit = 1U << (kRows - 1 - row);
      if ((joined[row] & columns) != 0) rows |= bit;
      if ((rows & bit) != 0) columns |= joined[row];
    }
  }
  if (drives_rows_) {
    columns_.write(columns);
  } else {
    rows_.write(rows);
  }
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
