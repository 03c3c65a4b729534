// Rows of slide switches and of push buttons, each on a pin of its own.
#pragma once

#include <vector>

#include "devices/contact.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pin: `contacts`, a bit for each element, active while it is closed. They read like LEDs, by
/// where the hand has put them.
class ContactRow : public sim::Device {
 public:
  ContactRow(sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;
  void operate(std::size_t element, bool on, Duration now) override;

 private:
  sim::Signal pins_;
  sim::Bounce no_bounce_{.length = {}};
  sim::Bounce& bounce_;
  Duration held_until_;  // The end of a power-on reset.
  std::vector<Contact> contacts_;
  Duration next_change_{};
};

class Switches final : public ContactRow {
 public:
  using ContactRow::ContactRow;
  Control control() const override { return Control::kLatching; }
};

class Buttons final : public ContactRow {
 public:
  using ContactRow::ContactRow;
  Control control() const override { return Control::kMomentary; }
};

}  // namespace gamechip::devices
