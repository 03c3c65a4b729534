// Cuts the samples of a video cable into frames.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "sim/samples.hpp"

namespace gamechip::devices {

/// What a cable carried from the start of one vertical sync pulse to the start of the next. Times
/// are nanoseconds from the start of the frame.
struct VideoFrame {
  static constexpr std::uint32_t kHsync = 1;
  static constexpr std::uint32_t kVsync = 2;
  /// More than a frame of 1920x1080 has pixels. This bounds the memory of a frame.
  static constexpr std::size_t kMostRuns = 4'000'000;

  /// The pins keep these levels until the next run. The syncs are the two lowest bits.
  struct Run {
    std::uint32_t time = 0;
    std::uint32_t levels = 0;
  };

  Duration start{};
  std::vector<Run> runs;                   ///< The last run only marks the end of the frame.
  std::vector<std::uint32_t> hsync_edges;  ///< The runs at which the horizontal sync changes.
  std::uint32_t vsync_edges = 0;           ///< How often the vertical sync changes inside it.
  std::uint32_t vsync_width = 0;           ///< The time of the last such change.
  std::uint32_t always_high = ~0U;         ///< The pins that are high throughout.
  bool is_whole = false;                   ///< A vertical sync pulse starts it and ends it.
};

class FrameGrabber {
 public:
  /// A signal with no vertical sync is cut into frames of this length, which are not whole.
  static constexpr Duration kLongestFrame = std::chrono::milliseconds(50);

  /// The receiver may swap the frame with another, whose memory is then used again.
  explicit FrameGrabber(std::function<void(VideoFrame&)> receive);

  /// As sim::SampleSink::add().
  void add(std::span<const sim::Sample> samples, Duration until);

 private:
  /// Stores samples until a sync changes, or the frame is full or overdue. Returns how many.
  std::size_t append_runs(std::span<const sim::Sample> samples);
  void follow_syncs(Duration time, std::uint32_t levels);
  void cut_if_overdue(Duration time);
  void cut(Duration time, bool at_pulse);
  std::uint32_t offset_of(Duration time) const {
    return static_cast<std::uint32_t>((time - start_).count());
  }

  std::function<void(VideoFrame&)> receive_;
  VideoFrame frame_;
  Duration start_{};
  bool starts_at_pulse_ = false;
  bool has_begun_ = false;
  Duration last_vsync_edge_ = -kLongestFrame;  // So the first edge is taken to start a pulse.
  std::uint32_t levels_ = 0;
};

}  // namespace gamechip::devices
