// How bright lamps look when they are switched faster than the eye can follow.
#pragma once

#include <cstdint>
#include <vector>

#include "support/duration.hpp"

namespace gamechip::devices {

/// Averages the light of up to 64 lamps over the last 1/24 s, weighted by a triangle. That
/// weighting cancels a refresh at 48 Hz exactly and leaves no visible ripple at a faster one, while
/// a slower refresh flickers, as it would on a real board.
///
/// It keeps only how long each lamp was on in each slice of that window, so its memory is fixed.
class Glow {
 public:
  static constexpr Duration kWindow = Duration(std::chrono::seconds(1)) / 24;

  struct Light {
    double duty = 0;
    /// The lamp shone in both halves of the window. So a low duty means that it is dimmed, and not
    /// that it has just come on or gone off.
    bool is_steady = false;

    /// From 0 to 1. The eye is far from linear: an LED that is on for 5% of the time is plainly
    /// lit.
    double brightness() const;
  };

  explicit Glow(std::size_t lamps) : since_(lamps), on_time_(kSlices * lamps) {}

  /// The lamps whose bits are set are on from now.
  void set(std::uint64_t on, Duration now) {
    if (on != on_) change(on, now);
  }

  /// By lamp, the lowest bit first.
  std::vector<Light> light(Duration now) const;

  /// The level, from 0 to 255, at which to draw a brightness. 1 or more is full.
  static std::uint8_t level_of(double brightness);
  /// Whether a person would call a lamp of this level lit.
  static bool is_lit(std::uint8_t level) { return level >= 128; }

 private:
  static constexpr std::int64_t kSlices = 64;
  /// The window covers at most `kSlices` of these, in whole or in part.
  static constexpr Duration kSlice = kWindow / (kSlices - 2);

  void change(std::uint64_t on, Duration now);
  void advance_to(std::int64_t slice);
  std::size_t index_of(std::int64_t slice, std::size_t lamp) const {
    return slice % kSlices * since_.size() + lamp;
  }

  std::uint64_t on_ = 0;
  std::int64_t slice_ = 0;              // That of the last change.
  std::vector<Duration> since_;         // From when a lamp that is on has not been counted.
  std::vector<std::uint32_t> on_time_;  // In nanoseconds; a ring of slices.
};

}  // namespace gamechip::devices
