// A table with a board and pieces on it, as a camera would see it. It stands in for a real one.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "machines/checkers/camera/lighting.hpp"

namespace gamechip::checkers {

/// Where the panel's table has its board, in a picture of 640 by 480.
inline constexpr Corners kDrawnCorners{{{140, 50}, {500, 50}, {555, 445}, {85, 445}}};

struct DrawnTable {
  struct Colours {
    Rgb table{74, 84, 92};
    Rgb bare{232, 214, 176};
    Rgb playing{96, 70, 50};
    Rgb near{200, 44, 40};
    Rgb far{240, 238, 228};
  };

  struct Disc {
    Point at;
    bool is_near = false;
    double height = 0.14;  ///< In squares.
  };

  explicit DrawnTable(const Corners& corners) : perspective(corners) {}

  /// Sets the pieces out, with those that are off the board beside it.
  void arrange(const Position& position, Seat person, bool with_far_pieces);
  /// Moves the piece at one pixel, if any, to another. Near a square's middle, it goes there.
  void drag(Point from, Point to);

  /// In levels, for a point of the picture.
  Rgb colour_at(Point pixel) const;
  sim::Picture draw(int width, int height) const;

  Perspective perspective;
  Colours colours;
  std::vector<Disc> discs;  ///< The last is on top.
  double radius = 0.39;     ///< In squares.
  /// How far the top of a disc that is one square high seems to lie from its foot.
  Point lean{0, -0.45};
  /// A projector lays the top left 512 by 512 pixels of this over the board.
  std::shared_ptr<const sim::Picture> projection;
};

sim::Colour to_colour(const Rgb& levels);

}  // namespace gamechip::checkers
