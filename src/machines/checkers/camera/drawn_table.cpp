#include "machines/checkers/camera/drawn_table.hpp"

#include <algorithm>
#include <cmath>

namespace gamechip::checkers {
namespace {

constexpr int kPiecesEach = 12;

bool is_on_board(Point at) { return at.x >= 0 && at.x < kRows && at.y >= 0 && at.y < kRows; }

Rgb shaded(Rgb colour, double share) {
  for (double& level : colour) level *= share;
  return colour;
}

/// How brightly a disc shows at a point of the table: its top, a groove in that, or its side.
std::optional<double> shade_of(const DrawnTable::Disc& disc, Point at, const DrawnTable& table) {
  const auto distance = [&](double height) {
    const double x = at.x - disc.at.x - height * table.lean.x;
    const double y = at.y - disc.at.y - height * table.lean.y;
    return std::sqrt(x * x + y * y) / table.radius;
  };
  if (std::abs(at.x - disc.at.x) > 1 || std::abs(at.y - disc.at.y) > 1) return std::nullopt;
  if (const double top = distance(disc.height); top < 1) return top > 0.72 && top < 0.8 ? 0.85 : 1;
  return distance(0) < 1 || distance(disc.height / 2) < 1 ? std::optional(0.7) : std::nullopt;
}

}  // namespace

void DrawnTable::arrange(const Position& position, Seat person, bool with_far_pieces) {
  discs.clear();
  for (const Seat side : {other(person), person}) {
    const bool is_near = side == person;
    if (!is_near && !with_far_pieces) continue;
    for (Bitboard set = position.of(side); set != 0; set &= set - 1) {
      const Cell cell = cell_of(first_square(set), person);
      discs.push_back({{cell.x + 0.5, cell.y + 0.5}, is_near});
    }
    for (int nth = 0; nth < kPiecesEach - count(position.of(side)); ++nth)
      discs.push_back({{is_near ? -0.7 : kRows + 0.7, 0.4 + 0.62 * nth}, is_near});
  }
}

void DrawnTable::drag(Point from, Point to) {
  const auto held = std::find_if(discs.rbegin(), discs.rend(), [&](const Disc& disc) {
    return shade_of(disc, perspective.on_board(from), *this).has_value();
  });
  if (held == discs.rend()) return;
  held->at = perspective.on_board(to);
  if (is_on_board(held->at))
    held->at = {std::floor(held->at.x) + 0.5, std::floor(held->at.y) + 0.5};
  std::rotate(std::prev(held.base()), held.base(), discs.end());
}

Rgb DrawnTable::colour_at(Point pixel) const {
  const Point at = perspective.on_board(pixel);
  Rgb colour = colours.table;
  if (is_on_board(at)) {
    colour = is_playing(kRows * static_cast<int>(at.y) + static_cast<int>(at.x)) ? colours.playing
                                                                                 : colours.bare;
  }
  for (const Disc& disc : discs) {
    if (const std::optional<double> shade = shade_of(disc, at, *this))
      colour = shaded(disc.is_near ? colours.near : colours.far, *shade);
  }
  if (!projection || !is_on_board(at)) return colour;

  // Projected light is added to the room's, and takes on some of the colour that it falls on.
  constexpr int kPixelsPerSquare = 64;
  const auto light = sim::channels_of(projection->at(static_cast<int>(at.x * kPixelsPerSquare),
                                                     static_cast<int>(at.y * kPixelsPerSquare)));
  for (std::size_t i = 0; i < colour.size(); ++i) colour[i] += light[i] * (0.4 + colour[i] / 400);
  return colour;
}

sim::Picture DrawnTable::draw(int width, int height) const {
  sim::Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x)
      picture.pixels[y * width + x] = to_colour(colour_at({x + 0.5, y + 0.5}));
  }
  return picture;
}

sim::Colour to_colour(const Rgb& levels) {
  sim::Colour colour = 0;
  for (const double level : levels)
    colour = colour << 8 | static_cast<sim::Colour>(std::clamp(level, 0.0, 255.0));
  return colour;
}

}  // namespace gamechip::checkers
