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
/// only a frame that is looked at is turned into pixels. If the board has a picture interval, the
/// frames in between are dropped, and their colours need not be simulated.
class Monitor final : public sim::Device, private sim::SampleSink {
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
  void add(std::span<const sim::Sample> samples, Duration until) override {
    grabber_.add(samples, until);
  }
  Need need(Duration now) const override;
  void plan_next_picture(const VideoFrame& frame);
  void receive(VideoFrame& frame);
  void show(VideoFrame& frame, VideoTiming timing);

  sim::Board& board_;
  sim::Part part_;
  sim::SampleSource& source_;
  VideoDac dac_;
  FrameGrabber grabber_;
  std::optional<Lock> lock_;
  int missed_frames_ = 0;     // In a row, that did not have the locked format.
  Duration owed_{};           // The part of the picture interval that whole frames have not filled.
  Duration dropped_until_{};  // A frame that starts before this has no colours.
  Duration next_picture_{};   // By then the frame after those will have ended.
  mutable bool is_picture_stale_ = false;
  mutable std::shared_ptr<const sim::Picture> picture_;
};

}  // namespace gamechip::devices
