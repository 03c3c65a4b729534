#include "panel/terminal/screenshot.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "panel/terminal/drawing.hpp"
#include "panel/terminal/glyphs.hpp"
#include "support/error.hpp"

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

/// Each part as it looks now, or at its brightest if it blinks: that is, if it lights more lamps
/// and then reads as it does now again.
std::vector<sim::Look> looks_when_lit(sim::Board& board) {
  constexpr Duration kSlowestBlink = std::chrono::milliseconds(1100);
  constexpr Duration kGlance = std::chrono::milliseconds(5);
  std::vector<sim::Look> present;
  for (const auto& [part, device] : board.parts()) present.push_back(device->look(board.now()));

  std::vector<sim::Look> brightest = present;
  std::vector<sim::Look> lit = present;
  for (const Duration end = board.now() + kSlowestBlink; board.now() < end;) {
    try {
      board.run_for(kGlance);
    } catch (const Failure&) {
      break;  // What goes wrong after the moment of the picture is no part of it.
    }
    for (std::size_t i = 0; i < present.size(); ++i) {
      const sim::Look look = board.parts()[i].device->look(board.now());
      if (look.levels != brightest[i].levels &&
          std::ranges::equal(look.levels, brightest[i].levels, std::greater_equal())) {
        brightest[i] = look;
      }
      if (look.text == present[i].text) lit[i] = brightest[i];
    }
  }
  return lit;
}

}  // namespace

sim::Picture screenshot(sim::Board& board) {
  if (const auto shown = board.picture()) return *shown;

  int columns = 0;
  int rows = 0;
  for (const auto& [part, device] : board.parts()) {
    columns = std::max(columns, part.place.x + part.place.width);
    rows = std::max(rows, part.place.y + part.place.height);
  }
  const Canvas canvas(columns + 2, rows + 1);
  const std::vector<sim::Look> looks = looks_when_lit(board);
  for (std::size_t i = 0; i < looks.size(); ++i) {
    draw_part(canvas.window({1, 0, columns, rows}), board.parts()[i].part, looks[i], {});
  }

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
