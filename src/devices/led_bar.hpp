// An upright bar of LEDs, which shows a number by its height.
#pragma once

#include "devices/leds.hpp"

namespace gamechip::devices {

/// Pin: `lamps`, a bit for each element; the first is the top LED. Each reads as "on" or "off", and
/// the bar as the number that are lit, or as "?" if there is a gap below one.
class LedBar final : public Leds {
 public:
  using Leds::Leds;

  sim::Look look(Duration now) const override;
};

}  // namespace gamechip::devices
