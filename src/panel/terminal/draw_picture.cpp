// A whole picture in half blocks, two to a cell. Each block stands for about a hundred pixels, and
// their average would fade a ball or a thin wall away. So a block shows what lies on the picture's
// background, even if that covers little of it. The glyphs alone then show the game, too.
#include <algorithm>
#include <map>

#include "panel/terminal/drawing.hpp"
#include "panel/terminal/palette.hpp"

namespace gamechip::panel::terminal {
namespace {

/// Calls `visit` for a grid of pixels in the area, with about that many to a side.
template <class Visit>
void sample(const sim::Picture& picture, sim::Place area, int side, Visit visit) {
  const int across = std::max(area.width / side, 1);
  const int down = std::max(area.height / side, 1);
  for (int y = area.y; y < area.y + std::max(area.height, 1); y += down) {
    for (int x = area.x; x < area.x + std::max(area.width, 1); x += across) visit(picture.at(x, y));
  }
}

/// The commonest colour.
sim::Colour background_of(const sim::Picture& picture) {
  std::map<sim::Colour, int> counts;
  sample(picture, {0, 0, picture.width, picture.height}, 30, [&](auto pixel) { ++counts[pixel]; });
  return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

/// The majority, by Boyer and Moore's vote, of the pixels that are not background.
sim::Colour block_colour(const sim::Picture& picture, sim::Place block, sim::Colour background) {
  constexpr int kLeastShare = 12;  // One pixel in so many.
  sim::Colour leader = background;
  int lead = 0;
  int figures = 0;
  int pixels = 0;
  sample(picture, block, 8, [&](sim::Colour pixel) {
    ++pixels;
    if (pixel == background) return;
    ++figures;
    if (lead == 0) leader = pixel;
    lead += pixel == leader ? 1 : -1;
  });
  return kLeastShare * figures >= pixels ? leader : background;
}

}  // namespace

void draw_picture(Canvas canvas, const sim::Picture& picture) {
  const sim::Colour background = background_of(picture);
  const auto colour_at = [&, columns = canvas.width(), rows = 2 * canvas.height()](int x, int y) {
    const int left = x * picture.width / columns;
    const int top = y * picture.height / rows;
    return block_colour(picture,
                        {left, top, (x + 1) * picture.width / columns - left,
                         (y + 1) * picture.height / rows - top},
                        background);
  };
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const sim::Colour upper = colour_at(x, 2 * y);
      const sim::Colour lower = colour_at(x, 2 * y + 1);
      if (upper == background) {
        canvas.put(x, y, lower == upper ? U' ' : U'▄', {cube_colour(lower), cube_colour(upper)});
      } else {
        canvas.put(x, y, lower == upper ? U'█' : U'▀', {cube_colour(upper), cube_colour(lower)});
      }
    }
  }
}

}  // namespace gamechip::panel::terminal
