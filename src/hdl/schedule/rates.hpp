// Estimates how often each signal changes, from the clocks and the counters.
//
// A pixel counter changes 25 million times a second, a comparison with it once a line, and the
// position of a ball once a frame. The other passes use this to keep slow logic apart from fast.
// The estimates decide the speed, and never a result.
#pragma once

#include <span>
#include <vector>

#include "hdl/schedule/clocks.hpp"
#include "hdl/schedule/feedback.hpp"

namespace gamechip::hdl {

/// Changes in a second, for each bit.
class Rates {
 public:
  /// A signal that changes less often than this is not worth any effort.
  static constexpr double kFast = 2000;

  Rates() = default;
  /// The cells must be in order.
  Rates(const Netlist& netlist, const Clocks& clocks, std::span<const FlipFlopWord> words);

  /// 0 for a bit that was added later.
  double of(Bit bit) const { return bit < rates_.size() ? rates_[bit] : 0; }
  double fastest(std::span<const Bit> bits) const;

 private:
  void estimate(const Netlist::Cell& cell);
  void estimate(const FlipFlopWord& word, const Feedback& feedback);
  double of_comparison(std::span<const Bit> operand) const;

  std::vector<double> rates_;
};

}  // namespace gamechip::hdl
