#include "devices/monitor.hpp"

#include <utility>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {
namespace {

/// In the order of the bits of VideoFrame::Run.
std::vector<sim::Signal> video_pins(const sim::Circuit& circuit, const sim::Part& part) {
  std::vector pins{connect(circuit, part, "hsync", 1), connect(circuit, part, "vsync", 1)};
  for (const std::string_view colour : {"red", "green", "blue"}) {
    pins.push_back(connect(circuit, part, colour));
    if (pins.back().width() > 8) {
      throw InputError("{}: {} takes up to 8 pins, but has {}", part.name, colour,
                       pins.back().width());
    }
  }
  if (is_wired(part, "enable")) pins.push_back(connect(circuit, part, "enable", 1));
  return pins;
}

}  // namespace

Monitor::Monitor(sim::Board& board, const sim::Part& part)
    : Monitor(board, part, video_pins(board.samples().circuit(), part)) {}

Monitor::Monitor(sim::Board& board, const sim::Part& part, std::vector<sim::Signal> pins)
    : board_(board),
      part_(part),
      source_(board.samples()),
      dac_({pins[2].width(), pins[3].width(), pins[4].width()}, is_wired(part, "enable")),
      grabber_([this](VideoFrame& frame) { receive(frame); }) {
  source_.stream(std::move(pins), *this);
}

sim::SampleSink::Need Monitor::need(Duration now) const {
  if (now < dropped_until_) return {false, dropped_until_};
  return {true, now < next_picture_ ? next_picture_ : sim::kNever};
}

void Monitor::plan_next_picture(const VideoFrame& frame) {
  constexpr Duration kMargin = std::chrono::microseconds(50);
  const Duration period(frame.runs.back().time);
  const Duration end = frame.start + period;
  const Duration interval = board_.picture_interval();
  if (interval <= period) return;
  const std::int64_t frames = (owed_ + interval) / period;
  owed_ += interval - frames * period;
  dropped_until_ = end + (frames - 1) * period - kMargin;
  next_picture_ = end + frames * period + kMargin;
}

void Monitor::receive(VideoFrame& frame) {
  // A reset in the middle of a frame spoils that frame and perhaps the next. The picture stays.
  constexpr int kFramesToUnlock = 3;
  try {
    VideoTiming timing = measure_timing(frame);
    if (lock_ && timing.format != lock_->timing.format) {
      if (++missed_frames_ < kFramesToUnlock) return;
      lock_.reset();
    }
    missed_frames_ = 0;
    if (frame.start < dropped_until_) return;
    plan_next_picture(frame);
    show(frame, std::move(timing));
  } catch (const Failure& fault) {
    missed_frames_ = std::min(missed_frames_ + 1, kFramesToUnlock);
    if (missed_frames_ < kFramesToUnlock) return;
    lock_.reset();
    board_.warn(part_, fmt::format("no signal: {}", fault.what()));
  }
}

void Monitor::show(VideoFrame& frame, VideoTiming timing) {
  if (!lock_) {
    for (const std::string& departure : departures(timing)) board_.warn(part_, departure);
    lock_ = Lock{.columns = {timing.format, AutoAdjust::Axis::kHorizontal},
                 .rows = {timing.format, AutoAdjust::Axis::kVertical}};
  }
  const auto [columns, rows] = find_picture(frame, timing, dac_);
  for (const std::string& fault : {lock_->columns.observe(columns), lock_->rows.observe(rows)}) {
    if (!fault.empty()) board_.warn(part_, fault);
  }
  lock_->timing = std::move(timing);
  std::swap(lock_->frame, frame);
  is_picture_stale_ = true;
}

sim::Look Monitor::look(Duration /*now*/) const {
  source_.flush();
  if (!lock_) return {.text = "no signal"};
  if (std::exchange(is_picture_stale_, false)) {
    sim::Picture next =
        rasterise(lock_->frame, lock_->timing, dac_, lock_->columns.start(), lock_->rows.start());
    if (!picture_ || picture_->width != next.width || picture_->pixels != next.pixels) {
      next.serial = picture_ ? picture_->serial + 1 : 1;
      picture_ = std::make_shared<const sim::Picture>(std::move(next));
    }
  }
  return {.text = fmt::format("{}x{}", picture_->width, picture_->height), .picture = picture_};
}

}  // namespace gamechip::devices
