#include "devices/vga_signal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "support/error.hpp"

namespace gamechip::devices {
namespace {

/// A line in pixels, or a frame in lines.
struct Sweep {
  int visible, front_porch, sync, back_porch;

  int total() const { return visible + front_porch + sync + back_porch; }
  int lead() const { return sync + back_porch; }
};

struct VgaMode {
  Sweep line;
  Sweep frame;
  double pixel_hz;
};

constexpr std::array<VgaMode, 2> kVgaModes{{
    {{640, 16, 96, 48}, {480, 10, 2, 33}, 25.175e6},
    {{1024, 24, 136, 160}, {768, 3, 6, 29}, 65e6},
}};

/// Monitors take 25 MHz for 25.175.
constexpr double kRateTolerance = 0.02;

struct SyncPulses {
  std::int64_t first = 0;  // All in clocks.
  std::int64_t period = 0;
  std::int64_t width = 0;
};

SyncPulses lock_to_hsync(std::span<const VgaSample> frame) {
  SyncPulses pulses;
  std::int64_t last = -1;
  const auto measure = [](std::int64_t& known, std::int64_t seen, std::string_view what) {
    if (known != 0 && known != seen) {
      throw Failure("{} vary in length: {} clocks, and then {}", what, known, seen);
    }
    known = seen;
  };
  for (std::size_t i = 1; i < frame.size(); ++i) {
    if (frame[i].hsync == frame[i - 1].hsync) continue;
    if (last < 0) {
      if (frame[i].hsync) pulses.first = last = frame[i].clock;
    } else if (frame[i].hsync) {
      measure(pulses.period, frame[i].clock - last, "the lines");
      last = frame[i].clock;
    } else {
      measure(pulses.width, frame[i].clock - last, "the horizontal sync pulses");
    }
  }
  if (pulses.period == 0) throw Failure("there is no horizontal sync");
  return pulses;
}

const VgaMode& recognise_mode(std::span<const VgaSample> frame, const SyncPulses& hsync,
                              std::int64_t clock_hz) {
  const auto in_lines = [&](std::int64_t clocks) {
    return static_cast<double>(clocks) / static_cast<double>(hsync.period);
  };
  const double line_hz = in_lines(clock_hz);
  const auto* mode = std::ranges::find_if(kVgaModes, [&](const VgaMode& each) {
    return std::abs(line_hz * each.line.total() / each.pixel_hz - 1) <= kRateTolerance;
  });
  if (mode == kVgaModes.end()) {
    throw Failure("lines come at {:.1f} kHz; 640x480 needs 31.5, and 1024x768 needs 48.4",
                  line_hz / 1000);
  }

  const auto expect = [&](std::string_view what, double seen, int due, std::string_view unit) {
    if (std::abs(seen - due) < 1) return;
    throw Failure("{} lasts {:.0f} {}, but {}x{} needs {}", what, seen, unit, mode->line.visible,
                  mode->frame.visible, due);
  };
  const auto after_pulse = std::ranges::find(frame, false, &VgaSample::vsync);
  const std::int64_t pulse_end = (after_pulse == frame.end() ? frame.back() : *after_pulse).clock;
  expect("the frame", in_lines(frame.back().clock - frame[0].clock), mode->frame.total(), "lines");
  expect("the vertical sync", in_lines(pulse_end - frame[0].clock), mode->frame.sync, "lines");
  expect("the horizontal sync", in_lines(hsync.width) * mode->line.total(), mode->line.sync,
         "pixels");
  return *mode;
}

sim::Colour widen(std::uint16_t rgb) {
  return 0x11 * ((rgb & 0xF00U) << 8 | (rgb & 0xF0U) << 4 | (rgb & 0xFU));
}

}  // namespace

sim::Picture decode_vga_frame(std::span<const VgaSample> frame, std::int64_t clock_hz) {
  const SyncPulses hsync = lock_to_hsync(frame);
  const VgaMode& mode = recognise_mode(frame, hsync, clock_hz);
  const int total = mode.line.total();

  // The pixel at which a clock falls, counting whole lines from the first that begins in the frame.
  const auto since_hsync = [&](std::int64_t clock) {
    return (clock - hsync.first + 2 * hsync.period) * total / hsync.period - mode.line.lead();
  };
  const std::int64_t origin = (since_hsync(frame[0].clock) + total - 1) / total * total;

  sim::Picture picture(mode.line.visible, mode.frame.visible);
  for (std::size_t i = 0; i + 1 < frame.size(); ++i) {
    if (frame[i].rgb == 0) continue;
    const std::int64_t start = since_hsync(frame[i].clock) - origin;
    const std::int64_t length = since_hsync(frame[i + 1].clock) - origin - start;
    const std::int64_t x = start % total;
    const std::int64_t y = start / total - mode.frame.lead();
    if (y < 0 || y >= picture.height) throw Failure("there is colour in the vertical blanking");
    if (x + length > picture.width) {
      throw Failure("there is colour in the horizontal blanking, after line {}", y);
    }
    std::fill_n(picture.pixels.begin() + y * picture.width + x, length, widen(frame[i].rgb));
  }
  return picture;
}

}  // namespace gamechip::devices
