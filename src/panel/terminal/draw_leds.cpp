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

void draw_rgb_leds(Site& site) {
  for (std::size_t led = 0; led < site.part.elements.size(); ++led) {
    // A terminal's number for a colour has a bit each for red, green and blue.
    int colour = 0;
    for (int channel = 0; channel < 3; ++channel) {
      if (devices::Glow::is_lit(site.look.levels[3 * led + channel])) colour |= 1 << channel;
    }
    const Style lit{.ink = static_cast<Colour>(colour), .bold = true};
    site.canvas.put(site.column(led), 0, colour != 0 ? U'●' : U'○', colour != 0 ? lit : kDim);
  }
  site.label_elements(1);
}

}  // namespace gamechip::panel::terminal
