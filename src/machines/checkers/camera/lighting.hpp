// The light on the board, as the squares that never hold a piece show it.
#pragma once

#include <array>

#include "machines/checkers/camera/sample_list.hpp"

namespace gamechip::checkers {

using Rgb = std::array<double, 3>;

/// The light that falls on one square.
struct Light {
  double gain = 1;    ///< Relative to the whole board's.
  double spread = 0;  ///< How far its logarithm differs around the square, as at a shadow's edge.
  double glare = 0;   ///< The levels of white that a reflection may have added.
};

/// A picture's patches, as they would be under the light in which the colours were learned.
struct LitBoard {
  /// `white` is what bare_colour() gave then.
  LitBoard(const Patches& seen, const Rgb& white);

  Patches patches;
  std::array<Light, kCells> light;
  Rgb ceiling{};     ///< What the camera's brightest level has become.
  double noise = 1;  ///< How much the camera's noise has grown by that correction.
};

/// The usual colour of the squares that never hold a piece.
Rgb bare_colour(const Patches& patches);

/// The squares that share an edge with one.
std::vector<int> neighbours_of(int cell);

double brightness(const Rgb& colour);
double median(std::vector<double> values);

}  // namespace gamechip::checkers
