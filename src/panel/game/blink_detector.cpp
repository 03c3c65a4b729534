#include "panel/game/blink_detector.hpp"

#include <algorithm>
#include <span>

namespace gamechip::panel {

void BlinkDetector::look_at(const sim::Board& board) {
  constexpr double kNearlyAsBright = 0.9;
  all_lit_ = true;
  std::size_t digit = 0;
  for (const auto& [part, device] : board.parts()) {
    if (part.kind != "digits") continue;
    const sim::Look look = device->look(board.now());
    const std::size_t segments = look.levels.size() / look.readings.size();
    for (std::size_t first = 0; first < look.levels.size(); first += segments, ++digit) {
      const std::uint8_t level = std::ranges::max(std::span(look.levels).subspan(first, segments));
      if (digit == peaks_.size()) peaks_.push_back(0);
      peaks_[digit] = std::max(peaks_[digit], level);
      all_lit_ = all_lit_ && level >= kNearlyAsBright * peaks_[digit];
    }
  }
}

}  // namespace gamechip::panel
