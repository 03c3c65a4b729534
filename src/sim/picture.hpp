// What a screen shows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/wiring.hpp"

namespace gamechip::sim {

/// 0xRRGGBB.
using Colour = std::uint32_t;

struct Picture {
  /// All black.
  Picture(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

  Colour at(int x, int y) const { return pixels[y * width + x]; }

  int width;
  int height;
  std::vector<Colour> pixels;  ///< Row by row from the top left.
  std::uint64_t serial = 0;    ///< Grows with each new picture on one device.
};

/// The part of a picture that lies in a rectangle; black where it has none.
Picture crop(const Picture& picture, Place area);

/// The bytes of a PNG file.
std::string to_png(const Picture& picture);

}  // namespace gamechip::sim
