// The video modes that the monitor knows, from VESA DMT and CEA-861.
#pragma once

#include <span>
#include <string_view>

namespace gamechip::devices {

/// A line in pixels, or a frame in lines.
struct Sweep {
  int visible = 0;
  int front_porch = 0;
  int sync = 0;
  int back_porch = 0;

  int total() const { return visible + front_porch + sync + back_porch; }
};

struct VideoMode {
  Sweep line;
  Sweep frame;
  double pixel_mhz = 0;
  std::string_view polarity;  ///< Of the horizontal and the vertical pulse: "-+".
  /// It has the rates of a more usual mode, so only its exact sync pulses select it.
  bool is_rare = false;

  double line_hz() const { return 1e6 * pixel_mhz / line.total(); }
  double frame_hz() const { return line_hz() / frame.total(); }
};

std::span<const VideoMode> video_modes();

}  // namespace gamechip::devices
