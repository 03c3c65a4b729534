// From the levels on a VGA cable to a picture, as a monitor works it out.
#pragma once

#include <cstdint>
#include <span>

#include "sim/picture.hpp"

namespace gamechip::devices {

/// What the cable carries from one clock until the next sample's.
struct VgaSample {
  std::int64_t clock = 0;
  bool hsync = false;  ///< True during the pulses.
  bool vsync = false;
  std::uint16_t rgb = 0;  ///< Four bits each.
};

/// Decodes the samples from the start of one vertical sync pulse to the start of the next. It knows
/// 640x480 and 1024x768 at 60 Hz, and places the pixels by the sync pulses alone, so the clock need
/// not be the pixel clock. Throws a Failure that says what is wrong with the timing.
sim::Picture decode_vga_frame(std::span<const VgaSample> frame, std::int64_t clock_hz);

}  // namespace gamechip::devices
