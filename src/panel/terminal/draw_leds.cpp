#include "devices/glow.hpp"
#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {

void draw_leds(Site& site) {
  for (std::size_t led = 0; led < site.part.elements.size(); ++led) {
    const std::uint8_t level = site.look.levels[led];
    site.canvas.put(site.column(led), 0, devices::Glow::is_lit(level) ? U'●' : U'○',
                    site.lamp_style(level));
  }
  site.label_elements(1);
}

}  // namespace gamechip::panel::terminal
