#include "devices/video/auto_adjust.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace gamechip::devices {

// A sweep that is too long or too short nearly always differs in its back porch.
AutoAdjust::AutoAdjust(const VideoFormat& format, Axis axis)
    : is_horizontal_(axis == Axis::kHorizontal),
      sweep_(is_horizontal_ ? format.mode->line : format.mode->frame),
      usual_start_(std::max(
          (is_horizontal_ ? format.pixels : format.lines) - sweep_.visible - sweep_.front_porch,
          0)) {}

std::string AutoAdjust::observe(Extent lit) {
  // A picture that reaches both edges shows just where they are.
  if (lit.size() == sweep_.visible) seen_ = lit;
  seen_.include(lit);

  const std::string_view axis = is_horizontal_ ? "horizontal" : "vertical";
  if (seen_.size() > sweep_.visible) {
    if (std::exchange(has_reported_spill_, true)) return "";
    return fmt::format(
        "there is colour in the {} blanking; a real monitor cuts it off, and may darken the "
        "picture. Send black outside the visible area",
        axis);
  }
  if (start() == usual_start_ || std::exchange(has_reported_shift_, true)) return "";
  return fmt::format(
      "the picture starts {} {} after the {} sync does, but the standard is {}; a real monitor "
      "shows it off centre until it adjusts itself",
      start(), is_horizontal_ ? "pixels" : "lines", axis, sweep_.sync + sweep_.back_porch);
}

int AutoAdjust::start() const {
  if (seen_.size() == 0) return usual_start_;
  const auto [least, most] = std::minmax({seen_.begin, seen_.end - sweep_.visible});
  return std::clamp(usual_start_, least, most);
}

}  // namespace gamechip::devices
