// Seven-segment digits, multiplexed or each on pins of its own.
#pragma once

#include <array>

#include "devices/glow.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `segments`, from g down to a; and the optional `points` and `anodes`. With anodes, a bit
/// for each element, all digits share seven segments and one point. A segment gives light while
/// both of its pins are active, so a driver that changes one before the other leaves a ghost on the
/// next digit. Without anodes each digit has its own segments and point, the leftmost highest.
///
/// The levels are segments a to g of each digit, leftmost digit first, and then each digit's point
/// if the points are wired. A digit reads as 0-9, A-F, "-", a space when dark, or "?" for any other
/// shape, and then "." if its point is lit.
class SevenSegment final : public sim::Device {
 public:
  static constexpr std::size_t kSegments = 7;

  SevenSegment(const sim::Board& board, const sim::Part& part);

  /// What a digit reads as, if these of its segments are lit. Segment a is the lowest bit.
  static char reading_of(std::uint64_t shape);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  sim::Signal anodes_;
  sim::Signal segments_;
  sim::Signal points_;
  std::array<std::uint64_t, 3> last_pins_{~std::uint64_t{0}};
  std::vector<Glow> digits_;  // Of each: its segments, its point, and its anode.
};

}  // namespace gamechip::devices
