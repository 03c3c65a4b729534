// A matrix keypad, which the chip must scan.
#pragma once

#include <array>
#include <vector>

#include "devices/contact.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `rows`, four that the chip drives, and `columns`, which it reads; the top row and the left
/// column have the highest bits. Or else `driven_columns` and `sensed_rows`, the other way round,
/// as Digilent's Pmod KYPD is scanned. A key joins its row to its column. There are no diodes, so
/// three keys at the corners of a rectangle make a ghost of the fourth.
///
/// The elements and levels are the keys, row by row, and each one's `key` is printed on its cap. A
/// key reads as "on" or "off", and the keypad as the caps that are held down, such as "5#".
class Keypad final : public sim::Device {
 public:
  static constexpr std::size_t kRows = 4;

  Keypad(sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;
  Control control() const override { return Control::kMomentary; }
  void operate(std::size_t element, bool on, Duration now) override;

 private:
  void follow_contacts(Duration now);

  std::vector<sim::Element> keys_;
  bool drives_rows_;
  sim::Signal rows_;
  sim::Signal columns_;
  sim::Bounce& bounce_;
  std::vector<Contact> contacts_;
  std::array<std::uint64_t, kRows> joined_{};  // By row, the columns that its keys connect it to.
  Duration next_change_{};
};

}  // namespace gamechip::devices
