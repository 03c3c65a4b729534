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

  /// Why a write may not begin at this time; empty if it may.
  std::string why_busy(Duration now) const;
  /// Why this may not be the next write; empty if it may.
  std::string why_out_of_order(Write write) const;
  /// Carries out a write to which neither of those objects.
  void take(Write write, Duration now);

  /// The code of the character in view there: a space wherever the glass is blank.
  std::uint8_t character_at(int line, int column) const;

 private:
  void store(std::uint8_t character);
  void execute(std::uint8_t instruction);
  void move_cursor(int step);
  void shift_display(int step);

  std::array<std::uint8_t, 128> memory_{};  // By address; the second line begins at 0x40.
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
  Duration busy_for_ = std::chrono::milliseconds(15);
};

}  // namespace gamechip::devices
