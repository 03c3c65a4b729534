#include "machines/checkers/camera/perspective.hpp"

#include <cmath>
#include <cstdlib>
#include <string>

#include "games/checkers/board.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

/// Positive if the way from `a` through `b` to `c` turns clockwise in a picture.
double turn(Point a, Point b, Point c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

}  // namespace

Corners parse_corners(std::string_view text) {
  constexpr double kFarthest = 1e6;
  const std::vector<std::string_view> fields = split(text, ',');
  Corners corners;
  if (fields.size() != 2 * corners.size())
    throw InputError("the corners are eight numbers, as X,Y,X,Y,X,Y,X,Y, not {}", quote(text));
  const auto number = [&](std::size_t index) {
    const std::string field(trim(fields[index]));
    char* end = nullptr;
    const double value = std::strtod(field.c_str(), &end);
    if (field.empty() || end != field.data() + field.size() || !(std::abs(value) <= kFarthest))
      throw InputError("{} among the corners is not a number of pixels", quote(field));
    return value;
  };
  for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = {number(2 * i), number(2 * i + 1)};
  return corners;
}

Corners shrunk(Corners corners, int scale) {
  for (Point& corner : corners) corner = {corner.x / scale, corner.y / scale};
  return corners;
}

Perspective::Perspective(const Corners& corners) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (turn(corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4]) < 1)
      throw InputError("the four corners must go clockwise round the board");
  }

  // The mapping of the unit square onto the corners, scaled to a board.
  const auto [a, b, c, d] = corners;
  const Point skew{a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y};
  const double area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const double g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const double h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  const Matrix m{b.x - a.x + g * b.x,
                 d.x - a.x + h * d.x,
                 a.x * kRows,
                 b.y - a.y + g * b.y,
                 d.y - a.y + h * d.y,
                 a.y * kRows,
                 g,
                 h,
                 kRows};
  to_picture_ = m;

  // Scale does not matter, so the adjugate serves as the inverse.
  const auto at = [&](int row, int column) { return m[3 * (row % 3) + column % 3]; };
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      to_board_[3 * column + row] = at(row + 1, column + 1) * at(row + 2, column + 2) -
                                    at(row + 1, column + 2) * at(row + 2, column + 1);
    }
  }
}

}  // namespace gamechip::checkers
