// A row of LEDs, each on a pin of its own.
#pragma once

#include "devices/glow.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pin: `lamps`, a bit for each element. Each LED reads as "on" or "off", and the row as the
/// binary number that it shows, in decimal.
class Leds : public sim::Device {
 public:
  Leds(const sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  sim::Signal lamps_;
  Glow glow_;
};

/// The look of a row of things that are each on or off, from their levels, leftmost first.
sim::Look binary_row(std::vector<std::uint8_t> levels);

}  // namespace gamechip::devices
