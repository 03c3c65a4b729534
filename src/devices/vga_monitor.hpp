// A monitor on a VGA port.
#pragma once

#include <optional>
#include <vector>

#include "devices/vga_signal.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `clock`, which names one of the board's domains; and that domain's `hsync`, `vsync` and
/// `rgb`, four bits each from red down to blue. It clocks the domain for a frame when it is looked
/// at, if the picture may have changed.
///
/// It has a picture, and reads as its size, "1024x768"; or it complains of the timing, and reads as
/// "no signal".
class VgaMonitor final : public sim::Device {
 public:
  VgaMonitor(sim::Board& board, const sim::Part& part);

  Duration update(Duration /*now*/) override { return sim::kNever; }
  sim::Look look(Duration now) const override;

 private:
  /// Runs to the start of the next vertical sync pulse. Throws Failure if none comes.
  std::vector<VgaSample> scan() const;
  sim::Look take_frame() const;

  sim::Board& board_;
  sim::Part part_;
  sim::Domain& domain_;
  sim::Signal hsync_, vsync_, rgb_;
  // The screen is worked out only when somebody looks.
  mutable std::optional<sim::Look> screen_;
  mutable std::uint64_t frames_ = 0;
};

}  // namespace gamechip::devices
