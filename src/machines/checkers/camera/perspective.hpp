// Where a flat board lies in a camera's picture.
#pragma once

#include <array>
#include <string_view>

namespace gamechip::checkers {

/// In a picture, it is in pixels from the top left corner. On the board, it is in squares from the
/// far left corner, as the person sees it.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// The board's corners in the picture, clockwise from the far left.
using Corners = std::array<Point, 4>;

/// "X,Y,X,Y,X,Y,X,Y". Throws InputError.
Corners parse_corners(std::string_view text);

/// In a picture that has been made so many times smaller.
Corners shrunk(Corners corners, int scale);

class Perspective {
 public:
  /// Throws InputError unless the corners go clockwise round a convex shape.
  explicit Perspective(const Corners& corners);

  Point in_picture(Point on_board) const { return apply(to_picture_, on_board); }
  Point on_board(Point in_picture) const { return apply(to_board_, in_picture); }

 private:
  /// A homography: a matrix of three by three, row by row.
  using Matrix = std::array<double, 9>;

  static Point apply(const Matrix& m, Point p) {
    const double scale = 1 / (m[6] * p.x + m[7] * p.y + m[8]);
    return {(m[0] * p.x + m[1] * p.y + m[2]) * scale, (m[3] * p.x + m[4] * p.y + m[5]) * scale};
  }

  Matrix to_picture_{};
  Matrix to_board_{};
};

}  // namespace gamechip::checkers
