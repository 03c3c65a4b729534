#include "sim/picture.hpp"

#include <gtest/gtest.h>
#include <png.h>

namespace gamechip::sim {
namespace {

TEST(Picture, ComesBackFromItsPngWithFewColoursOrMany) {
  for (const Colour colours : {1, 256, 257}) {
    Picture picture(30, 20);
    for (Colour i = 0; i < picture.pixels.size(); ++i) picture.pixels[i] = i % colours * 0xFE03;

    const std::string png = to_png(picture);
    png_image image{.version = PNG_IMAGE_VERSION};
    ASSERT_NE(png_image_begin_read_from_memory(&image, png.data(), png.size()), 0);
    ASSERT_EQ(image.width, 30);
    ASSERT_EQ(image.height, 20);
    image.format = PNG_FORMAT_BGRA;
    std::vector<Colour> pixels(picture.pixels.size());
    ASSERT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
    for (Colour& pixel : pixels) pixel ^= 0xFF000000;
    EXPECT_EQ(pixels, picture.pixels) << colours << " colours";
  }
}

TEST(Picture, ACropIsBlackPastTheEdge) {
  Picture picture(3, 2);
  picture.pixels = {1, 2, 3, 4, 5, 6};
  EXPECT_EQ(crop(picture, {1, 1, 3, 2}).pixels, (std::vector<Colour>{5, 6, 0, 0, 0, 0}));
  EXPECT_EQ(crop(picture, {4, 0, 1, 1}).pixels, std::vector<Colour>{0});
}

}  // namespace
}  // namespace gamechip::sim
