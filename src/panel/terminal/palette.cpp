#include "panel/terminal/palette.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gamechip::panel::terminal {
namespace {

constexpr int kFirstOfCube = 16;
constexpr std::array kCubeLevels{0, 95, 135, 175, 215, 255};

}  // namespace

Colour cube_colour(sim::Colour colour) {
  int index = 0;
  for (const int shift : {16, 8, 0}) {
    const auto light = static_cast<int>(colour >> shift & 0xFF);
    const auto* nearest = std::ranges::min_element(
        kCubeLevels, {}, [&](int level) { return std::abs(level - light); });
    index = 6 * index + static_cast<int>(nearest - kCubeLevels.begin());
  }
  return static_cast<Colour>(kFirstOfCube + index);
}

Colour basic_colour(Colour colour) {
  const int index = static_cast<int>(colour) - kFirstOfCube;
  if (index < 0) return colour;
  return static_cast<Colour>(sim::basic_colour(
      kCubeLevels.at(index / 36) << 16 | kCubeLevels[index / 6 % 6] << 8 | kCubeLevels[index % 6]));
}

}  // namespace gamechip::panel::terminal
