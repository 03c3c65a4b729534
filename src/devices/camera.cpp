#include "devices/camera.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace gamechip::devices {

std::array<std::uint8_t, 4> encode_pair(sim::Colour left, sim::Colour right) {
  // In 256ths, so that every platform gives the same bytes.
  const auto weigh = [](sim::Colour colour, int red, int green, int blue) {
    const auto [r, g, b] = sim::channels_of(colour);
    return red * r + green * g + blue * b;
  };
  const auto luma = [&](sim::Colour colour) {
    return static_cast<std::uint8_t>((weigh(colour, 77, 150, 29) + 128) >> 8);
  };
  const auto chroma = [&](int red, int green, int blue) {
    const int both = weigh(left, red, green, blue) + weigh(right, red, green, blue);
    return static_cast<std::uint8_t>(std::min(128 + ((both + 256) >> 9), 255));
  };
  return {chroma(-43, -85, 128), luma(left), chroma(128, -107, -21), luma(right)};
}

std::array<double, 3> decode_yuv(double y, double u, double v) {
  const double blue = u - 128;
  const double red = v - 128;
  return {y + 1.402 * red, y - 0.344 * blue - 0.714 * red, y + 1.772 * blue};
}

void send_picture(const sim::Picture& picture, sim::Circuit& circuit) {
  const sim::Signal pclk = circuit.signal("cam_pclk");
  const sim::Signal href = circuit.signal("cam_href");
  const sim::Signal vsync = circuit.signal("cam_vsync");
  const sim::Signal data = circuit.signal("cam_data");
  const auto send = [&](std::uint8_t byte) {
    data.write(byte);
    for (const bool level : {false, true}) {
      pclk.set(level);
      circuit.settle();
      circuit.clock();
    }
  };
  const auto rest = [&](bool in_sync) {
    href.set(false);
    vsync.set(in_sync);
    for (int i = 0; i < 4; ++i) send(0);
  };

  rest(true);
  for (int y = 0; y < picture.height; ++y) {
    rest(false);
    href.set(true);
    for (int x = 0; x < picture.width; x += 2) {
      for (const std::uint8_t byte : encode_pair(picture.at(x, y), picture.at(x + 1, y)))
        send(byte);
    }
  }
  rest(false);
  rest(true);
}

sim::Look Camera::look(Duration /*now*/) const {
  if (!picture_) return {.text = "no picture"};
  return {.text = fmt::format("{}x{}", picture_->width, picture_->height), .picture = picture_};
}

void Camera::point_at(sim::Picture picture) {
  if (picture.width % 2 != 0 || picture.pixels.empty() ||
      picture.pixels.size() > kMostCameraPixels) {
    throw InputError("a camera's picture has an even width and up to {} pixels, and this is {}x{}",
                     kMostCameraPixels, picture.width, picture.height);
  }
  picture.serial = picture_ ? picture_->serial + 1 : 1;
  picture_ = std::make_shared<const sim::Picture>(std::move(picture));
}

}  // namespace gamechip::devices
