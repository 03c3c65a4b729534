// The HD44780 controller of a character display: its instructions, memory and start-up sequence.
// lcd.hpp puts it on a bus.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "support/duration.hpp"

namespace gamechip::devices {

class Hd44780 {
 public:
  struct Write {
    bool is_data = false;  ///< RS.
    std::uint8_t byte = 0;
  };

  Hd44780() { memory_.fill(' '); }

  /// Whether it takes each byte as two halves on D7-D4, the high one first.
  bool has_narrow_bus() const { return narrow_bus_; }

  /// The data sheet's time at which the next write may begin. The busy flag is set until then.
  Duration busy_until() const { return busy_since_ + wait_; }

  // Each of these gives a reason, or an empty string if all is well.

  /// Why a real controller would lose a write that ends at this time.
  std::string why_lost(Duration now) const { return why_within(work_, now); }
  /// Why the data sheet lets no write begin at this time. Its start-up has longer waits.
  std::string why_early(Duration now) const { return why_within(wait_, now); }
  /// Why this write leaves the data sheet's start-up. The power-on reset makes up for that.
  std::string why_out_of_order(Write write) const;

  void take(Write write, Duration now);
  /// The byte at the address if `is_data`, or else the busy flag and the address.
  std::uint8_t read(bool is_data, Duration now) const;
  /// Moves on to the next address, as each read or write of data does.
  void step_address();

  /// The code of the character in view there: a space wherever the glass is blank.
  std::uint8_t character_at(int line, int column) const;

 private:
  std::string why_within(Duration length, Duration now) const;
  void store(std::uint8_t character);
  void execute(std::uint8_t instruction);
  void move_cursor(int step);
  void shift_display(int step);

  std::array<std::uint8_t, 128> memory_{};  // By address; the second line begins at 0x40.
  std::array<std::uint8_t, 64> glyphs_{};
  int address_ = 0;
  int shift_ = 0;  // The column of memory at the left edge.
  int entry_step_ = 1;
  bool shifts_on_entry_ = false;
  bool writing_glyphs_ = false;
  bool narrow_bus_ = false;
  bool two_lines_ = false;
  bool display_on_ = false;

  std::size_t start_up_step_ = 0;
  std::string_view busy_with_ = "power-on";
  Duration busy_since_{};
  Duration wait_ = std::chrono::milliseconds(15);
  Duration work_{};  // A module has woken by the time that an FPGA has been configured.
};

}  // namespace gamechip::devices
