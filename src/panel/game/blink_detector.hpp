// Tells whether a digit that was lit earlier is dark now, as a blinking one is half the time.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/board.hpp"

namespace gamechip::panel {

class BlinkDetector {
 public:
  /// Notes how bright each seven-segment digit is.
  void look_at(const sim::Board& board);
  /// Whether each digit was, at the last look, about as bright as at any.
  bool all_lit() const { return all_lit_; }

 private:
  std::vector<std::uint8_t> peaks_;
  bool all_lit_ = true;
};

}  // namespace gamechip::panel
