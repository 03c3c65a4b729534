#include "devices/video/frame_grabber.hpp"

#include <utility>

namespace gamechip::devices {

FrameGrabber::FrameGrabber(std::function<void(VideoFrame&)> receive)
    : receive_(std::move(receive)) {}

void FrameGrabber::add(std::span<const sim::Sample> samples, Duration until) {
  if (!samples.empty() && !std::exchange(has_begun_, true)) {
    levels_ = static_cast<std::uint32_t>(samples.front().levels);
  }
  for (const sim::Sample& sample : samples) {
    const auto levels = static_cast<std::uint32_t>(sample.levels);
    cut_if_overdue(sample.time);
    if (((levels ^ levels_) & (VideoFrame::kHsync | VideoFrame::kVsync)) != 0) [[unlikely]] {
      follow_syncs(sample.time, levels);
    }
    levels_ = levels;
    frame_.always_high &= levels;
    frame_.runs.push_back({offset_of(sample.time), levels});
    if (frame_.runs.size() == VideoFrame::kMostRuns - 1) cut(sample.time, false);
  }
  cut_if_overdue(until);
}

void FrameGrabber::follow_syncs(Duration time, std::uint32_t levels) {
  // Every pulse is shorter than this, and every gap longer, so the polarity need not be known.
  constexpr Duration kLongestPulse = std::chrono::milliseconds(3);
  const std::uint32_t changed = levels ^ levels_;
  if ((changed & VideoFrame::kVsync) != 0) {
    if (time - std::exchange(last_vsync_edge_, time) > kLongestPulse) {
      levels_ ^= VideoFrame::kVsync;
      cut(time, true);
    } else {
      ++frame_.vsync_edges;
      frame_.vsync_width = offset_of(time);
    }
  }
  if ((changed & VideoFrame::kHsync) != 0) {
    frame_.hsync_edges.push_back(static_cast<std::uint32_t>(frame_.runs.size()));
  }
}

void FrameGrabber::cut_if_overdue(Duration time) {
  while (time - start_ > kLongestFrame) [[unlikely]] {
      cut(start_ + kLongestFrame, false);
    }
}

void FrameGrabber::cut(Duration time, bool at_pulse) {
  frame_.runs.push_back({offset_of(time), 0});
  frame_.is_whole = starts_at_pulse_ && at_pulse;
  // What comes before the first pulse is only the end of a frame.
  if (starts_at_pulse_ || !at_pulse) receive_(frame_);

  frame_.runs.assign(1, {0, levels_});
  frame_.hsync_edges.clear();
  frame_ = {.runs = std::move(frame_.runs), .hsync_edges = std::move(frame_.hsync_edges)};
  start_ = time;
  starts_at_pulse_ = at_pulse;
}

}  // namespace gamechip::devices
