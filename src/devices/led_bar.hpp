// An upright bar of LEDs, which shows a number by its height.
#pragma once

#include "devices/glow.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pin: `lamps`, a bit for each LED, with the lowest at the bottom. It has no elements. The levels
/// run from the top down. It reads as the number of lit LEDs, or as "?" if there is a gap below
/// one.
class LedBar final : public sim::Device {
 public:
  LedBar(const sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  sim::Signal lamps_;
  Glow glow_;
};

}  // namespace gamechip::devices
