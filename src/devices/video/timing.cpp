#include "devices/video/timing.hpp"

#include <algorithm>
#include <cmath>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::devices {
namespace {

// The range of a usual multisync monitor.
constexpr double kLeastLineHz = 29e3;
constexpr double kMostLineHz = 95e3;
constexpr double kLeastFrameHz = 48;
constexpr double kMostFrameHz = 90;
/// How far the lines in a frame, or the pixels in a line, may be from the mode's number.
constexpr double kCountTolerance = 0.06;
/// VESA's tolerance of a pixel clock.
constexpr double kClockTolerance = 0.005;

int nearest(double value) { return static_cast<int>(std::lround(value)); }
double relative_error(double seen, double due) { return std::abs(seen / due - 1); }

/// What the sync pulses show, before a mode is chosen. Times are in nanoseconds.
struct Syncs {
  std::vector<VideoTiming::Line> lines;
  double line_ns = 0;
  double spread_ns = 0;  // Between the longest line and the shortest.
  double hsync_ns = 0;
  int frame_lines = 0;
  int vsync_lines = 0;
  std::string polarity;
};

void find_lines(const VideoFrame& frame, Syncs& syncs) {
  const std::vector<std::uint32_t>& edges = frame.hsync_edges;
  if (edges.size() < 8) throw Failure("there is no horizontal sync");
  const auto time_of = [&](std::size_t edge) -> double { return frame.runs[edges[edge]].time; };

  // The pulse is the shorter of the two levels.
  const std::size_t middle = edges.size() / 2;
  const bool middle_leads =
      time_of(middle + 1) - time_of(middle) < time_of(middle) - time_of(middle - 1);
  const std::size_t first = (middle + (middle_leads ? 0 : 1)) % 2;
  syncs.polarity = (frame.runs[edges[first]].levels & VideoFrame::kHsync) != 0 ? "+" : "-";

  const auto end = static_cast<std::uint32_t>(frame.runs.size() - 1);
  int pulses = 0;
  for (std::size_t edge = first; edge < edges.size(); edge += 2) {
    syncs.lines.push_back(
        {time_of(edge), edges[edge], edge + 2 < edges.size() ? edges[edge + 2] : end});
    if (edge + 1 == edges.size()) break;
    syncs.hsync_ns += time_of(edge + 1) - time_of(edge);
    ++pulses;
  }
  syncs.hsync_ns /= pulses;
}

void measure_lines(Syncs& syncs) {
  // A monitor's PLL rides out a few odd lines, which designs make where their counters wrap.
  constexpr std::size_t kMostOddLines = 4;
  constexpr double kOdd = 0.02;
  std::vector<double> lengths;
  for (std::size_t line = 1; line < syncs.lines.size(); ++line) {
    lengths.push_back(syncs.lines[line].start - syncs.lines[line - 1].start);
  }
  const auto [shortest, longest] = std::ranges::minmax(lengths);
  const auto median = lengths.begin() + std::ssize(lengths) / 2;
  std::ranges::nth_element(lengths, median);

  double sum = 0;
  std::size_t usual = 0;
  for (const double length : lengths) {
    if (std::abs(length - *median) > kOdd * *median) continue;
    sum += length;
    ++usual;
  }
  if (lengths.size() - usual > kMostOddLines) {
    throw Failure("the lines vary in length, from {:.1f} us to {:.1f} us", shortest / 1e3,
                  longest / 1e3);
  }
  syncs.line_ns = sum / static_cast<double>(usual);
  syncs.spread_ns = longest - shortest;
  if (const double hz = 1e9 / syncs.line_ns; hz < kLeastLineHz || hz > kMostLineHz) {
    throw Failure(
        "lines come at {:.1f} kHz, and a monitor takes {} to {} kHz; 640x480 needs 31.5 kHz, from "
        "a pixel clock of 25 MHz",
        hz / 1e3, kLeastLineHz / 1e3, kMostLineHz / 1e3);
  }
}

void measure_frame(const VideoFrame& frame, Syncs& syncs) {
  if (!frame.is_whole) {
    throw Failure("{}", frame.vsync_edges > 4 ? "the vertical sync pulses come far too often"
                                              : "there has been no vertical sync for 50 ms");
  }
  if (frame.vsync_edges != 1) throw Failure("the vertical sync is not one short pulse in a frame");
  const double frame_ns = frame.runs.back().time;
  if (const double hz = 1e9 / frame_ns; hz < kLeastFrameHz || hz > kMostFrameHz) {
    throw Failure("frames come at {:.0f} Hz, and a monitor takes {} to {} Hz", hz, kLeastFrameHz,
                  kMostFrameHz);
  }
  if (frame.vsync_width < syncs.line_ns / 4) {
    throw Failure("the vertical sync pulse lasts {} ns, but needs at least a line",
                  frame.vsync_width);
  }
  syncs.frame_lines = nearest(frame_ns / syncs.line_ns);
  syncs.vsync_lines = nearest(frame.vsync_width / syncs.line_ns);
  syncs.polarity += (frame.runs.front().levels & VideoFrame::kVsync) != 0 ? "+" : "-";
}

/// The number of lines counts most, then their rate. The pulses only settle near ties.
const VideoMode& choose_mode(const Syncs& syncs) {
  const VideoMode* best = nullptr;
  double least = 0;
  for (const VideoMode& mode : video_modes()) {
    const double lines = relative_error(syncs.frame_lines, mode.frame.total());
    const double rate = relative_error(1e9 / syncs.line_ns, mode.line_hz());
    const double hsync =
        relative_error(syncs.hsync_ns / syncs.line_ns * mode.line.total(), mode.line.sync);
    const bool has_its_pulses = hsync < 0.02 && syncs.vsync_lines == mode.frame.sync;
    if (lines > kCountTolerance || syncs.frame_lines <= mode.frame.visible) continue;
    if (mode.is_rare && !has_its_pulses) continue;
    const double distance = lines + rate / 4 + (has_its_pulses ? 0 : 0.005) +
                            (syncs.polarity == mode.polarity ? 0 : 0.001);
    if (best == nullptr || distance < least) {
      best = &mode;
      least = distance;
    }
  }
  if (best == nullptr) {
    throw Failure("a frame has {} lines, which is near no standard mode; 640x480 needs 525",
                  syncs.frame_lines);
  }
  return *best;
}

/// The cable has no pixel clock. So this takes the count that is nearest to the mode's, among those
/// that make the sync pulse a whole number of pixels.
int count_pixels(const Syncs& syncs, const VideoMode& mode) {
  constexpr double kPrecisionNs = 0.5;
  const int usual = mode.line.total();
  for (int step = 0; step < kCountTolerance * usual; ++step) {
    for (const int pixels : {usual + step, usual - step}) {
      const double pixel_ns = syncs.line_ns / pixels;
      if (std::abs(std::remainder(syncs.hsync_ns, pixel_ns)) <= kPrecisionNs) return pixels;
    }
  }
  return usual;
}

/// Sample times are rounded, so even lines are placed better by their average than by their edges.
void smooth_starts(VideoTiming& timing) {
  double offset = 0;
  for (std::size_t line = 0; line < timing.lines.size(); ++line) {
    offset += timing.lines[line].start - static_cast<double>(line) * timing.line_ns;
  }
  offset /= static_cast<double>(timing.lines.size());
  for (std::size_t line = 0; line < timing.lines.size(); ++line) {
    timing.lines[line].start = offset + static_cast<double>(line) * timing.line_ns;
  }
}

}  // namespace

VideoTiming measure_timing(const VideoFrame& frame) {
  if (frame.runs.size() >= VideoFrame::kMostRuns) {
    throw Failure("the pins change {} times or more in a frame", VideoFrame::kMostRuns);
  }
  Syncs syncs;
  find_lines(frame, syncs);
  measure_lines(syncs);
  measure_frame(frame, syncs);
  const VideoMode& mode = choose_mode(syncs);
  const int pixels = count_pixels(syncs, mode);
  const double pixel_ns = syncs.line_ns / pixels;

  VideoTiming timing{.format = {.mode = &mode,
                                .pixels = pixels,
                                .lines = syncs.frame_lines,
                                .hsync_pixels = nearest(syncs.hsync_ns / pixel_ns),
                                .vsync_lines = syncs.vsync_lines,
                                .has_uneven_lines = syncs.spread_ns > 0.9 * pixel_ns},
                     .line_ns = syncs.line_ns,
                     .lines = std::move(syncs.lines)};
  // A vertical pulse that starts in the front porch belongs to the line that is about to start.
  timing.first_line = timing.lines.front().start < timing.line_ns / 4 ? 0 : 1;
  if (!timing.format.has_uneven_lines) smooth_starts(timing);
  return timing;
}

std::vector<std::string> departures(const VideoTiming& timing) {
  const VideoFormat& format = timing.format;
  const VideoMode& mode = *format.mode;
  const std::string name =
      fmt::format("{}x{} at {:.0f} Hz", mode.line.visible, mode.frame.visible, mode.frame_hz());
  std::vector<std::string> sentences;
  const auto compare = [&](std::string_view what, int seen, int due, std::string_view unit) {
    if (seen == due) return;
    sentences.push_back(fmt::format("{} lasts {}, but {} has {}; most monitors still lock{}", what,
                                    count_of(seen, unit), name, due,
                                    seen == due + 1 ? ". A counter may run one step too far" : ""));
  };
  compare("a line", format.pixels, mode.line.total(), "pixel");
  compare("a frame", format.lines, mode.frame.total(), "line");
  compare("the horizontal sync", format.hsync_pixels, mode.line.sync, "pixel");
  compare("the vertical sync", format.vsync_lines, mode.frame.sync, "line");
  if (const double mhz = 1e3 * format.pixels / timing.line_ns;
      relative_error(mhz, mode.pixel_mhz) > kClockTolerance) {
    sentences.push_back(
        fmt::format("the pixel clock is {:.1f} MHz, but {} has {} MHz; most monitors still lock",
                    mhz, name, mode.pixel_mhz));
  }
  if (format.has_uneven_lines) {
    sentences.emplace_back("the lines differ in length, so a real picture may bend or shake");
  }
  return sentences;
}

}  // namespace gamechip::devices
