#include <algorithm>
#include <array>

#include "devices/glow.hpp"
#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {
namespace {

/// For each cell of a digit, the segments that light it.
constexpr std::array<std::array<std::string_view, 4>, 5> kLargeDigit{{
    {"af", "a", "a", "ab"},
    {"f", "", "", "b"},
    {"efg", "g", "g", "bcg"},
    {"e", "", "", "c"},
    {"de", "d", "d", "cd"},
}};
constexpr std::array<std::array<std::string_view, 3>, 3> kSmallDigit{{
    {"", "a", ""},
    {"f", "g", "b"},
    {"e", "d", "c"},
}};
/// A fainter ghost than this is not shown.
constexpr std::uint8_t kFaintest = 16;

/// Returns the rows that the digits take.
template <class Shape, class Glyph>
int draw_shapes(Site& site, const Shape& shape, Glyph glyph) {
  const auto height = static_cast<int>(shape.size());
  const auto width = static_cast<int>(shape[0].size());
  for (std::size_t digit = 0; digit < site.part.elements.size(); ++digit) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        std::uint8_t level = 0;
        for (const char segment : shape[y][x]) {
          level = std::max(level, site.look.levels[7 * digit + (segment - 'a')]);
        }
        if (level < kFaintest) continue;
        site.canvas.put(site.column(digit) - width / 2 + x, y, glyph(x, level),
                        site.lamp_style(level));
      }
    }
    const std::size_t point = 7 * site.part.elements.size() + digit;
    if (point < site.look.levels.size() && site.look.levels[point] >= kFaintest) {
      site.canvas.put(site.column(digit) - width / 2 + width, height - 1, U'.',
                      site.lamp_style(site.look.levels[point]));
    }
  }
  return height;
}

}  // namespace

void draw_digits(Site& site) {
  const auto block = [](int /*x*/, std::uint8_t level) {
    return devices::Glow::is_lit(level) ? U'█' : U'░';
  };
  const auto stroke = [](int x, std::uint8_t /*level*/) { return x == 1 ? U'_' : U'|'; };
  const bool roomy =
      site.canvas.height() >= 6 && site.canvas.width() >= 5 * std::ssize(site.part.elements);
  site.label_elements(roomy ? draw_shapes(site, kLargeDigit, block)
                            : draw_shapes(site, kSmallDigit, stroke));
}

}  // namespace gamechip::panel::terminal
