#include "sim/picture.hpp"

#include <algorithm>
#include <array>

namespace gamechip::sim {

int basic_colour(Colour colour) {
  const std::array light = channels_of(colour);
  const auto [least, most] = std::ranges::minmax(light);
  if (2 * least > most || most == 0) return most > 0x7F ? 7 : 0;
  int channels = 0;
  for (int i = 0; i < 3; ++i) channels |= (2 * light[i] > least + most ? 1 : 0) << i;
  return channels;
}

std::string_view colour_name(Colour colour) { return kColourNames.at(basic_colour(colour)); }

Picture crop(const Picture& picture, Place area) {
  Picture part(area.width, area.height);
  const int columns = std::min(area.width, picture.width - area.x);
  for (int y = 0; y < std::min(area.height, picture.height - area.y) && columns > 0; ++y) {
    std::copy_n(&picture.pixels[(area.y + y) * picture.width + area.x], columns,
                &part.pixels[y * part.width]);
  }
  return part;
}

}  // namespace gamechip::sim
