// Turns a frame whose timing is known into pixels.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "devices/video/timing.hpp"
#include "sim/picture.hpp"

namespace gamechip::devices {

/// How the levels of a run give a colour. Above the two syncs lie red, green, blue and the enable.
class VideoDac {
 public:
  /// Each colour has 1 to 8 bits.
  VideoDac(const std::array<int, 3>& widths, bool has_enable);

  sim::Colour colour_of(std::uint32_t levels) const {
    if ((levels & enable_) != enable_) return 0;
    sim::Colour colour = 0;
    for (const Channel& channel : channels_) colour |= channel.table[levels >> channel.lsb & 0xFF];
    return colour;
  }

  /// The enable's bit; 0 if there is no enable.
  std::uint32_t enable() const { return enable_; }

 private:
  struct Channel {
    int lsb = 0;
    std::array<sim::Colour, 256> table{};
  };

  std::array<Channel, 3> channels_;
  std::uint32_t enable_ = 0;
};

/// Some pixels of a line, or some lines of a frame, counted from the start of the sync pulse.
struct Extent {
  int begin = std::numeric_limits<int>::max();
  int end = 0;

  int size() const { return end > begin ? end - begin : 0; }
  void include(Extent other) { *this = {std::min(begin, other.begin), std::max(end, other.end)}; }
};

/// The columns and the rows in which a frame has a picture: where the enable is high if that pin
/// marks the blanking, and otherwise where there is any colour.
std::array<Extent, 2> find_picture(const VideoFrame& frame, const VideoTiming& timing,
                                   const VideoDac& dac);

/// The picture whose top left pixel is at that column and row of the frame.
sim::Picture rasterise(const VideoFrame& frame, const VideoTiming& timing, const VideoDac& dac,
                       int left, int top);

}  // namespace gamechip::devices
