#include "devices/led_bar.hpp"

#include <algorithm>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {

LedBar::LedBar(const sim::Board& board, const sim::Part& part)
    : lamps_(connect(board, part, "lamps")), glow_(lamps_.width(), 1) {
  if (!part.elements.empty()) throw InputError("{}: a bar has no elements", part.name);
}

Duration LedBar::update(Duration now) {
  glow_.set(lamps_.read(), now);
  return sim::kNever;
}

sim::Look LedBar::look(Duration now) const {
  sim::Look look{.levels = glow_.levels(now)};
  const bool is_solid = std::ranges::is_partitioned(look.levels, Glow::is_lit);
  look.text = is_solid ? std::to_string(std::ranges::count_if(look.levels, Glow::is_lit)) : "?";
  std::ranges::reverse(look.levels);
  return look;
}

}  // namespace gamechip::devices
