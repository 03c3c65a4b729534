// A character display of two lines of sixteen, with an HD44780 controller.
#pragma once

#include <optional>
#include <set>

#include "devices/hd44780.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `rs`, `e`, the optional `rw`, and the bus, which is either D7-D0 or D7-D4 alone. The bus
/// is `data`, or for a chip that reads too the two-way `data_in`, `data_out` and `data_drive`.
///
/// A write that a real module would lose is complained of, and dropped. One that only departs from
/// the data sheet is taken, with a warning.
///
/// The levels are the codes of the 32 characters, top line first. The two elements are the lines,
/// which read as their text without the spaces at either end, and the whole reads as
/// "top / bottom". A code outside printable ASCII reads as "?". The cursor and the user's own
/// glyphs are accepted, but not shown.
class Lcd final : public sim::Device {
 public:
  static constexpr int kLines = 2;
  static constexpr int kColumns = 16;

  Lcd(sim::Board& board, const sim::Part& part);

  /// How a character's code reads.
  static char letter_of(std::uint8_t code);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  /// What some pins carry, and since when.
  struct Held {
    std::uint64_t value = 0;
    Duration since{};

    /// True if that is a change.
    bool follow(sim::Signal pins, Duration now);
  };

  void begin_pulse(Duration now);
  void end_read();
  void end_write(Duration now);
  /// Warns if a time is below the data sheet's limit. Below `least`, complains and returns false.
  bool check_time(std::string_view what, Duration length, Duration limit, Duration least = {});
  /// Warns once for each rule.
  void warn(std::string_view rule, const std::string& warning);
  void drive_bus(Duration now);

  sim::Board& board_;
  sim::Part part_;
  sim::Signal rs_pin_, rw_pin_, e_pin_, data_pins_, data_in_, data_drive_;
  Held rs_, rw_, e_, data_;
  std::optional<Duration> last_rise_;
  std::optional<std::uint8_t> high_half_;  // Of a byte that crosses a narrow bus.
  std::set<std::string_view> broken_rules_;
  Hd44780 controller_;
};

}  // namespace gamechip::devices
