#include "devices/led_bar.hpp"

#include <algorithm>

namespace gamechip::devices {

sim::Look LedBar::look(Duration now) const {
  sim::Look look = Leds::look(now);
  const bool is_solid = std::ranges::is_sorted(look.levels, {}, Glow::is_lit);
  look.text = is_solid ? std::to_string(std::ranges::count_if(look.levels, Glow::is_lit)) : "?";
  return look;
}

}  // namespace gamechip::devices
