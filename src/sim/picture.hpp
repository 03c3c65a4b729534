// What a screen shows.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/wiring.hpp"

namespace gamechip::sim {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// Red, green and blue.
constexpr std::array<int, 3> channels_of(Colour colour) {
  const auto whole = static_cast<int>(colour);
  return {whole >> 16, whole >> 8 & 0xFF, whole & 0xFF};
}

/// The nearest of `kColourNames`: by hue if there is a clear one, and otherwise by brightness.
std::string_view colour_name(Colour colour);
/// The place of that name in the list, which is also a terminal's number for the colour.
int basic_colour(Colour colour);
inline constexpr std::array<std::string_view, 8> kColourNames{"black", "red",     "green", "yellow",
                                                              "blue",  "magenta", "cyan",  "white"};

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
