#include "devices/leds.hpp"

#include <algorithm>
#include <utility>

#include "devices/pins.hpp"

namespace gamechip::devices {

Leds::Leds(const sim::Board& board, const sim::Part& part)
    : lamps_(connect(board, part, "lamps", part.elements.size())), glow_(lamps_.width()) {}

Duration Leds::update(Duration now) {
  glow_.set(lamps_.read(), now);
  return sim::kNever;
}

sim::Look Leds::look(Duration now) const {
  std::vector<std::uint8_t> levels;
  for (const Glow::Light light : glow_.light(now))
    levels.push_back(Glow::level_of(light.brightness()));
  std::ranges::reverse(levels);
  return binary_row(std::move(levels));
}

sim::Look binary_row(std::vector<std::uint8_t> levels) {
  sim::Look look{.levels = std::move(levels)};
  std::uint64_t number = 0;
  for (const std::uint8_t level : look.levels) {
    number = 2 * number + (Glow::is_lit(level) ? 1 : 0);
    look.readings.emplace_back(Glow::is_lit(level) ? "on" : "off");
  }
  look.text = std::to_string(number);
  return look;
}

}  // namespace gamechip::devices
