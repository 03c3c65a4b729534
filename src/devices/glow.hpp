// How bright lamps look when they are switched faster than the eye can follow.
#pragma once

#include <bitset>
#include <cstdint>
#include <deque>
#include <vector>

#include "support/duration.hpp"

namespace gamechip::devices {

/// Averages each lamp's light over the last 1/24 s, weighted by a triangle. That weighting cancels
/// a refresh at 48 Hz exactly and leaves no visible ripple at a faster one, while a slower refresh
/// flickers, as it would on a real board.
class Glow {
 public:
  static constexpr std::size_t kMostLamps = 128;
  static constexpr Duration kWindow = Duration(std::chrono::seconds(1)) / 24;
  using Lamps = std::bitset<kMostLamps>;

  /// A lamp looks fully bright when it is on for one part in `share` of the time.
  Glow(std::size_t lamps, std::size_t share) : lamps_(lamps), share_(share) {}

  /// These lamps are on from now.
  void set(const Lamps& on, Duration now);

  /// By lamp, from 0 to 255.
  std::vector<std::uint8_t> levels(Duration now) const;

  /// Whether a person would call a lamp of this brightness lit.
  static bool is_lit(std::uint8_t level) { return level >= 128; }

 private:
  struct Stretch {
    Duration since{};
    Lamps on;
  };

  std::size_t lamps_;
  std::size_t share_;
  std::deque<Stretch> stretches_{Stretch{}};
};

}  // namespace gamechip::devices
