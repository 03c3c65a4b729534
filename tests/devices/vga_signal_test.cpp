#include "devices/vga_signal.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "testing/errors.hpp"

namespace gamechip::devices {
namespace {

/// 640x480, with a red pixel in the top left corner and a blue one in the bottom right.
struct Raster {
  int clocks_per_pixel = 1;
  std::int64_t pixel_hz = 25'175'000;
  int line = 800, hsync = 96, lines = 525, vsync = 2;
  int vsync_at = 0;  ///< The pixel of its line at which the vertical pulse starts; at most 0.
  int shift = 0;     ///< Of the colours against the sync pulses.
  int long_line = -1;

  sim::Picture decode() const {
    std::vector<VgaSample> frame;
    std::int64_t clock = 0;
    for (int pixel = 0; pixel <= line * lines; ++pixel) {
      const int x = (pixel + vsync_at + line) % line;
      const int y = (pixel + vsync_at + line) / line - 1 - 35;
      VgaSample now{clock, x >= 656 && x < 656 + hsync, pixel % (line * lines) < line * vsync};
      if (x - shift == 0 && y == 0) now.rgb = 0xF00;
      if (x - shift == 639 && y == 479) now.rgb = 0x01F;
      if (frame.empty() || now.hsync != frame.back().hsync || now.vsync != frame.back().vsync ||
          now.rgb != frame.back().rgb) {
        frame.push_back(now);
      }
      clock += clocks_per_pixel + (pixel == long_line * line + 1 ? 1 : 0);
    }
    return decode_vga_frame(frame, pixel_hz * clocks_per_pixel);
  }
};

TEST(VgaSignal, PlacesThePixelsByTheSyncPulses) {
  for (const Raster& raster : {Raster{}, Raster{.clocks_per_pixel = 4},
                               Raster{.pixel_hz = 25'000'000}, Raster{.vsync_at = -144}}) {
    const sim::Picture picture = raster.decode();
    ASSERT_EQ(picture.width, 640);
    ASSERT_EQ(picture.height, 480);
    EXPECT_EQ(picture.at(0, 0), 0xFF0000);
    EXPECT_EQ(picture.at(639, 479), 0x0011FF);
    EXPECT_EQ(std::ranges::count(picture.pixels, 0), 640 * 480 - 2);
  }
}

TEST(VgaSignal, SaysWhatIsWrongWithTheTiming) {
  const auto expect_fault = [](const Raster& raster, const std::string& fault) {
    EXPECT_THAT([&] { raster.decode(); }, test::refuses<Failure>(fault));
  };
  expect_fault({.hsync = 0}, "there is no horizontal sync");
  expect_fault({.pixel_hz = 27'000'000}, "lines come at 33.8 kHz");
  expect_fault({.hsync = 95}, "the horizontal sync lasts 95 pixels, but 640x480 needs 96");
  expect_fault({.lines = 526}, "the frame lasts 526 lines, but 640x480 needs 525");
  expect_fault({.vsync = 3}, "the vertical sync lasts 3 lines, but 640x480 needs 2");
  expect_fault({.long_line = 100}, "the lines vary in length: 800 clocks, and then 801");
  expect_fault({.shift = 1}, "colour in the horizontal blanking, after line 479");
  expect_fault({.vsync_at = -800}, "colour in the vertical blanking");
}

}  // namespace
}  // namespace gamechip::devices
