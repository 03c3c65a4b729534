// A monitor on a VGA port, or on a DVI transmitter with a parallel bus.
#pragma once

#include <memory>
#include <optional>

#include "devices/video/auto_adjust.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `hsync` and `vsync`, of either polarity; `red`, `green` and `blue`, of 1 to 8 bits each;
/// and the optional `enable`, which blanks the picture while it is low.
///
/// It shows the last whole frame, and reads as its size, "640x480", or as "no signal". A warning
/// explains each departure from the mode, and each loss of the signal. Every frame is measured, but
/// only a frame that is looked at is turned into pixels.
class Monitor final : public sim::Device {
 public:
  Monitor(sim::Board& board, const sim::Part& part);

  Duration update(Duration /*now*/) override { return sim::kNever; }
  sim::Look look(Duration now) const override;

 private:
  /// The signal that the monitor has locked to, and its last good frame.
  struct Lock {
    VideoTiming timing;
    AutoAdjust columns;
    AutoAdjust rows;
    VideoFrame frame;
  };

  Monitor(sim::Board& board, const sim::Part& part, std::vector<sim::Signal> pins);
  void receive(VideoFrame& frame);
  void show(VideoFrame& frame, VideoTiming timing);

  sim::Board& board_;
  sim::Part part_;
  sim::SampleSource& source_;
  VideoDac dac_;
  FrameGrabber grabber_;
  std::optional<Lock> lock_;
  int missed_frames_ = 0;  // In a row, that did not have the locked format.
  mutable bool is_picture_stale_ = false;
  mutable std::shared_ptr<const sim::Picture> picture_;
};

}  // namespace gamechip::devices
