// Finds where the picture lies between the sync pulses, along one axis.
#pragma once

#include <string>

#include "devices/video/raster.hpp"

namespace gamechip::devices {

/// The picture stays where the mode puts it, unless that would cut off colour that has been seen.
/// Then it moves no further than it must. It therefore stands still while sprites move inside it.
class AutoAdjust {
 public:
  enum class Axis : std::uint8_t { kHorizontal, kVertical };

  AutoAdjust(const VideoFormat& format, Axis axis);

  /// Takes the extent of one frame's colour. Returns a warning when it first finds a fault.
  std::string observe(Extent lit);
  /// The first visible pixel or line.
  int start() const;

 private:
  bool is_horizontal_;
  Sweep sweep_;
  int usual_start_;
  Extent seen_;
  bool has_reported_shift_ = false;
  bool has_reported_spill_ = false;
};

}  // namespace gamechip::devices
