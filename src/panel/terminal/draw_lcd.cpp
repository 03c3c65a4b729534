#include "devices/lcd.hpp"
#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {

void draw_lcd(Site& site) {
  using devices::Lcd;
  constexpr Style kGlass{.ink = Colour::kGreen, .reverse = true};
  const int left = (site.canvas.width() - Lcd::kColumns) / 2;
  const int top = (site.canvas.height() - Lcd::kLines) / 2;
  for (int line = 0; line < Lcd::kLines; ++line) {
    for (int column = 0; column < Lcd::kColumns; ++column) {
      const char letter = Lcd::letter_of(site.look.levels[line * Lcd::kColumns + column]);
      site.canvas.put(left + column, top + line, letter, kGlass);
    }
  }
}

}  // namespace gamechip::panel::terminal
