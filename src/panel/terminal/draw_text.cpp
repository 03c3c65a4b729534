#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {

void draw_text(Site& site) {
  const int columns = static_cast<int>(site.look.levels.size());
  const int left = (site.canvas.width() - columns) / 2;
  const int row = (site.canvas.height() - 1) / 2;
  site.canvas.put(left - 1, row, U'│', kDim);
  site.canvas.put(left + columns, row, U'│', kDim);
  for (int column = 0; column < columns; ++column) {
    site.canvas.put(left + column, row, site.look.levels[column], site.lamp_style(255));
  }
}

}  // namespace gamechip::panel::terminal
