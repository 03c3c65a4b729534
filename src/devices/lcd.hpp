// A character display of two lines of sixteen, with an HD44780 controller.
#pragma once

#include <optional>

#include "devices/hd44780.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `rs`, `e`, and `data`, which is either D7-D0 or D7-D4 alone. R/W is tied low. A write that
/// breaks the data sheet's timings or its start-up sequence is complained of, and dropped.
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

  std::string check_rise(Duration now) const;
  std::string check_fall(Duration now) const;
  std::string take_bus(Duration now);

  sim::Board& board_;
  sim::Part part_;
  sim::Signal rs_pin_, e_pin_, data_pins_;
  Held rs_, e_, data_;
  std::optional<Duration> last_rise_;
  std::string fault_;  // Of the pulse on E that is under way.
  std::optional<std::uint8_t> high_half_;
  Hd44780 controller_;
};

}  // namespace gamechip::devices
