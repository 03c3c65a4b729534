#include "devices/led_matrix.hpp"
#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {
namespace {

/// Each colour has a shape too.
Cell dot_for(char reading) {
  switch (reading) {
    case 'R': return {U'■', {.ink = Colour::kRed, .bold = true}};
    case 'G': return {U'●', {.ink = Colour::kGreen, .bold = true}};
    case 'Y': return {U'+', {.ink = Colour::kYellow}};
    default: return {U'·', kDim};
  }
}

}  // namespace

void draw_matrix(Site& site) {
  constexpr int kSide = devices::LedMatrix::kSide;
  const int left = (site.canvas.width() - 2 * kSide + 1) / 2;
  const int top = (site.canvas.height() - kSide) / 2;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const Cell dot = dot_for(site.look.readings[row][column]);
      site.canvas.put(left + 2 * column, top + row, dot.glyph, dot.style);
    }
  }
}

}  // namespace gamechip::panel::terminal
