#include "devices/glow.hpp"
#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {

void draw_bar(Site& site) {
  int row = 0;
  for (const std::uint8_t level : site.look.levels) {
    site.canvas.write_centred(site.canvas.width() / 2, row++,
                              devices::Glow::is_lit(level) ? "▄▄▄▄" : "····",
                              site.lamp_style(level));
  }
}

}  // namespace gamechip::panel::terminal
