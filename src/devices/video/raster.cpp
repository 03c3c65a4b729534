#include "devices/video/raster.hpp"

#include <algorithm>

namespace gamechip::devices {
namespace {

/// Gives the pixel at which a run starts, from the start of its line.
class PixelClock {
 public:
  PixelClock(const VideoTiming& timing, const VideoTiming::Line& line)
      : per_ns_(timing.format.pixels / timing.line_ns), offset_(kPhase - line.start * per_ns_) {}

  int operator()(VideoFrame::Run run) const {
    return static_cast<int>(run.time * per_ns_ + offset_);
  }

 private:
  /// Colours often lag the syncs by exactly half a pixel, so rounding at a half would be unsteady.
  static constexpr double kPhase = 0.44;

  double per_ns_;
  double offset_;
};

}  // namespace

VideoDac::VideoDac(const std::array<int, 3>& widths, bool has_enable) {
  int lsb = 2;
  for (std::size_t i = 0; i < channels_.size(); ++i) {
    const unsigned full = (1U << widths[i]) - 1;
    channels_[i].lsb = lsb;
    for (unsigned bits = 0; bits < channels_[i].table.size(); ++bits) {
      channels_[i].table[bits] = (255 * (bits & full) + full / 2) / full << (16 - 8 * i);
    }
    lsb += widths[i];
  }
  if (has_enable) enable_ = 1U << lsb;
}

std::array<Extent, 2> find_picture(const VideoFrame& frame, const VideoTiming& timing,
                                   const VideoDac& dac) {
  const std::uint32_t marker = dac.enable() & ~frame.always_high;
  const auto shows = [&](std::uint32_t run) {
    const std::uint32_t levels = frame.runs[run].levels;
    return marker != 0 ? (levels & marker) != 0 : dac.colour_of(levels) != 0;
  };

  Extent columns;
  Extent rows;
  int row = timing.first_line;
  for (const VideoTiming::Line& line : timing.lines) {
    std::uint32_t first = line.first_run;
    std::uint32_t end = line.end_run;
    while (first < end && !shows(first)) ++first;
    while (first < end && !shows(end - 1)) --end;
    const PixelClock pixel_of(timing, line);
    if (const Extent lit{pixel_of(frame.runs[first]), pixel_of(frame.runs[end])}; lit.size() > 0) {
      columns.include(lit);
      rows.include({row, row + 1});
    }
    ++row;
  }
  return {columns, rows};
}

sim::Picture rasterise(const VideoFrame& frame, const VideoTiming& timing, const VideoDac& dac,
                       int left, int top) {
  sim::Picture picture(timing.format.mode->line.visible, timing.format.mode->frame.visible);
  const int width = picture.width;
  for (int y = 0; y < picture.height; ++y) {
    const int index = top + y - timing.first_line;
    if (index < 0 || index >= std::ssize(timing.lines)) continue;
    const VideoTiming::Line& line = timing.lines[index];
    const PixelClock pixel_of(timing, line);
    sim::Colour* row = &picture.pixels[static_cast<std::size_t>(y) * width];
    int x = 0;
    for (std::uint32_t run = line.first_run; run < line.end_run; ++run) {
      const int end = std::min(pixel_of(frame.runs[run + 1]) - left, width);
      if (end <= x) continue;
      const sim::Colour colour = dac.colour_of(frame.runs[run].levels);
      row[x++] = colour;  // Runs of one pixel are the commonest in a busy picture.
      for (; x < end; ++x) row[x] = colour;
    }
  }
  return picture;
}

}  // namespace gamechip::devices
