#include "devices/video/frame_grabber.hpp"

#include <algorithm>
#include <utility>

namespace gamechip::devices {
namespace {

constexpr std::uint32_t kSyncs = VideoFrame::kHsync | VideoFrame::kVsync;
/// One more run marks the end of the frame.
constexpr std::size_t kMostOpenRuns = VideoFrame::kMostRuns - 1;

}  // namespace

FrameGrabber::FrameGrabber(std::function<void(VideoFrame&)> receive)
    : receive_(std::move(receive)) {}

void FrameGrabber::add(std::span<const sim::Sample> samples, Duration until) {
  if (!samples.empty() && !std::exchange(has_begun_, true)) {
    levels_ = static_cast<std::uint32_t>(samples.front().levels);
  }
  while (!samples.empty()) {
    const sim::Sample& first = samples.front();
    cut_if_overdue(first.time);
    follow_syncs(first.time, static_cast<std::uint32_t>(first.levels));
    samples = samples.subspan(append_runs(samples));
    if (frame_.runs.size() == kMostOpenRuns) cut(start_ + Duration(frame_.runs.back().time), false);
  }
  cut_if_overdue(until);
}

std::size_t FrameGrabber::append_runs(std::span<const sim::Sample> samples) {
  samples = samples.first(std::min(samples.size(), kMostOpenRuns - frame_.runs.size()));
  const auto end = std::ranges::find_if(
      samples, [first = samples.front().levels,
                last_time = start_ + kLongestFrame](const sim::Sample& sample) {
        return ((sample.levels ^ first) & kSyncs) != 0 || sample.time > last_time;
      });
  const auto count = static_cast<std::size_t>(end - samples.begin());

  frame_.runs.resize(frame_.runs.size() + count);
  const std::span runs = std::span(frame_.runs).last(count);
  const Duration start = start_;
  std::uint32_t always_high = frame_.always_high;
  for (std::size_t i = 0; i < count; ++i) {
    runs[i] = {static_cast<std::uint32_t>((samples[i].time - start).count()),
               static_cast<std::uint32_t>(samples[i].levels)};
    always_high &= runs[i].levels;
  }
  frame_.always_high = always_high;
  levels_ = runs.back().levels;
  return count;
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
  frame_.start = start_;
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
