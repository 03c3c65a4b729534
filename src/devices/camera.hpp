// An OV7670 camera: what it is pointed at, and how it sends that to a circuit.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "sim/circuit.hpp"
#include "sim/device.hpp"

namespace gamechip::devices {

/// The camera's largest picture has this many pixels.
inline constexpr int kMostCameraPixels = 640 * 480;

/// Two pixels as the camera sends them after power-on: U, Y, V and Y, by BT.601 at full range.
std::array<std::uint8_t, 4> encode_pair(sim::Colour left, sim::Colour right);
/// Red, green and blue, from 0 to 255 but not clipped.
std::array<double, 3> decode_yuv(double y, double u, double v);

/// Clocks the circuit through one picture of an even width, on its ports `cam_pclk`, `cam_href`,
/// `cam_vsync` and `cam_data`, at two clocks a byte. The gaps between lines and pictures are far
/// shorter than a real camera's.
void send_picture(const sim::Picture& picture, sim::Circuit& circuit);

/// It sees the last picture that it was shown. Pixels take too many clocks to be sent all the time,
/// so whoever reads the camera calls send_picture() for those that it wants.
class Camera final : public sim::Device {
 public:
  Duration update(Duration /*now*/) override { return sim::kNever; }
  sim::Look look(Duration now) const override;
  /// Throws InputError unless the width is even, and the picture no larger than the camera's.
  void point_at(sim::Picture picture) override;

  /// Null before the first.
  const std::shared_ptr<const sim::Picture>& picture() const { return picture_; }

 private:
  std::shared_ptr<const sim::Picture> picture_;
};

}  // namespace gamechip::devices
