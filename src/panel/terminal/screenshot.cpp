#include "panel/terminal/screenshot.hpp"

#include <algorithm>
#include <array>

#include "panel/terminal/drawing.hpp"
#include "panel/terminal/glyphs.hpp"

namespace gamechip::panel::terminal {
namespace {

/// The pixels to each dot of a glyph, across and down.
constexpr int kDotPixels = 2;

sim::Colour pixel_colour(Colour colour, sim::Colour usual) {
  constexpr std::array<sim::Colour, 8> kPalette{0x000000, 0xFF4838, 0x48E868, 0xFFC030,
                                                0x3060F0, 0xE060E0, 0x50C0FF, 0xF0F0F0};
  return colour == Colour::kUsual ? usual : kPalette.at(static_cast<std::size_t>(colour));
}

void paint_cell(sim::Picture& picture, int left, int top, const Cell& cell) {
  sim::Colour ink = pixel_colour(cell.style.ink, cell.style.bold ? 0xFFFFFF : 0xD0D8D4);
  sim::Colour paper = pixel_colour(cell.style.paper, 0x101814);
  if (cell.style.dim) ink = ink >> 1 & 0x7F7F7F;
  if (cell.style.reverse) std::swap(ink, paper);
  for (int y = 0; y < kGlyphHeight * kDotPixels; ++y) {
    for (int x = 0; x < kGlyphWidth * kDotPixels; ++x) {
      picture.pixels[(top + y) * picture.width + left + x] =
          has_dot(cell.glyph, x / kDotPixels, y / kDotPixels) ? ink : paper;
    }
  }
}

}  // namespace

sim::Picture screenshot(const sim::Board& board) {
  if (const auto shown = board.picture()) return *shown;

  int columns = 0;
  int rows = 0;
  for (const auto& [part, device] : board.parts()) {
    columns = std::max(columns, part.place.x + part.place.width);
    rows = std::max(rows, part.place.y + part.place.height);
  }
  const Canvas canvas(columns + 2, rows + 1);
  draw_board(canvas.window({1, 0, columns, rows}), board, {});

  constexpr int kWidth = kGlyphWidth * kDotPixels;
  constexpr int kHeight = kGlyphHeight * kDotPixels;
  sim::Picture picture(canvas.width() * kWidth, canvas.height() * kHeight);
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      paint_cell(picture, x * kWidth, y * kHeight, canvas.at(x, y));
    }
  }
  return picture;
}

}  // namespace gamechip::panel::terminal
