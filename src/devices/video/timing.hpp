// Measures the sync pulses of a frame and chooses its mode, as a monitor does when it locks.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "devices/video/frame_grabber.hpp"
#include "devices/video/modes.hpp"

namespace gamechip::devices {

/// The format of a signal. It is the same for each frame of a steady signal.
struct VideoFormat {
  const VideoMode* mode = nullptr;
  int pixels = 0;  ///< In a whole line, blanking included.
  int lines = 0;   ///< In a whole frame.
  int hsync_pixels = 0;
  int vsync_lines = 0;
  bool has_uneven_lines = false;

  bool operator==(const VideoFormat&) const = default;
};

struct VideoTiming {
  /// A line starts with its horizontal sync pulse.
  struct Line {
    double start = 0;
    std::uint32_t first_run = 0;
    std::uint32_t end_run = 0;
  };

  VideoFormat format;
  double line_ns = 0;
  std::vector<Line> lines;
  /// The number of the first of `lines`, where the vertical pulse starts in line 0.
  int first_line = 0;
};

/// Throws a Failure that says why no monitor would lock.
VideoTiming measure_timing(const VideoFrame& frame);

/// A sentence for each way in which the signal departs from its mode.
std::vector<std::string> departures(const VideoTiming& timing);

}  // namespace gamechip::devices
