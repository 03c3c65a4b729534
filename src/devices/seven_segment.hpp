// Multiplexed seven-segment digits.
#pragma once

#include "devices/glow.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `segments`, seven bits from g down to a, shared by all digits; and `anodes`, a bit for
/// each element. A segment gives light while both of its pins are active, so a driver that changes
/// one before the other leaves a ghost on the next digit.
///
/// The levels are segments a to g of each digit, leftmost digit first. A digit reads as 0-9, A-F,
/// "-", a space when dark, or "?" for any other shape.
class SevenSegment final : public sim::Device {
 public:
  SevenSegment(const sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  std::size_t digits_;
  sim::Signal segments_;
  sim::Signal anodes_;
  Glow glow_;
};

}  // namespace gamechip::devices
