// A multiplexed 8x8 matrix with a red and a green LED behind each dot.
#pragma once

#include "devices/glow.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `rows`, `red` and `green`, eight bits each, with the top row and the left column highest.
/// A matrix of one colour leaves the other unwired.
/// An LED gives light while its row and its column are both active.
///
/// The levels are red and then green for each dot, row by row. The eight elements are the rows.
/// Each reads as a letter a dot: "R", "G", "Y" for both, or "." when dark. The whole reads as its
/// rows with "/" between them.
class LedMatrix final : public sim::Device {
 public:
  static constexpr std::size_t kSide = 8;

  LedMatrix(const sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  sim::Signal rows_, red_, green_;
  std::vector<Glow> glows_{kSide, Glow(2 * kSide)};  // By row: its red LEDs, then its green.
};

}  // namespace gamechip::devices
