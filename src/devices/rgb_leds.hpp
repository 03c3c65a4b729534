// A row of LEDs with three colours in each.
#pragma once

#include <array>

#include "devices/glow.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `red`, `green` and `blue`, each with a bit for each element. The levels are red, green and
/// blue of each LED. An LED reads as "off" or as its colour, such as "red", "yellow" or "white",
/// and the row as those words with spaces between them.
class RgbLeds final : public sim::Device {
 public:
  RgbLeds(const sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  struct Channel {
    sim::Signal pins;
    Glow glow;
  };

  std::vector<Channel> channels_;
};

}  // namespace gamechip::devices
