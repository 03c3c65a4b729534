// The recent past of some signals, a row of text for each.
#pragma once

#include <span>

#include "panel/terminal/key.hpp"
#include "panel/terminal/pages.hpp"

namespace gamechip::panel::terminal {

class WaveView {
 public:
  /// Takes + and -, which zoom.
  bool press(Key key, const sim::Board& board);
  /// The waves end at the present moment. The probes must have been requested.
  Page page(session::Session& session, std::span<const std::uint32_t> probes, int width) const;

 private:
  Duration column_ = std::chrono::microseconds(500);  // The time that a character stands for.
};

}  // namespace gamechip::panel::terminal
