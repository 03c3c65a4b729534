#include "devices/photograph/photograph.hpp"

#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "support/error.hpp"
#include "testing/files.hpp"

namespace gamechip::devices {
namespace {

using namespace std::string_literals;

/// A JPEG of 32 by 16 whose top left quarter is white, with an EXIF orientation.
std::string jpeg_with_orientation(char code) {
  std::vector<unsigned char> grey(32 * 16);
  for (std::size_t at = 0; at < grey.size(); ++at) grey[at] = at % 32 < 16 && at / 32 < 8 ? 255 : 0;
  std::string file;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
  };
  stbi_write_jpg_to_func(append, &file, 32, 16, 1, grey.data(), 95);
  return file.insert(2, "\xFF\xE1\0\x22"s +
                            "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + code +
                            "\0\0\0\0\0\0"s);
}

TEST(Photograph, IsTurnedAsAViewerShowsIt) {
  const test::ScratchFolder scratch;
  // For each code: whether the white quarter is on the right, and whether it is below.
  const std::array<std::pair<bool, bool>, 8> quarters{{{false, false},
                                                       {true, false},
                                                       {true, true},
                                                       {false, true},
                                                       {false, false},
                                                       {true, false},
                                                       {true, true},
                                                       {false, true}}};
  for (char code = 1; code <= 8; ++code) {
    const sim::Picture picture =
        read_photograph(scratch.write("a.jpg", jpeg_with_orientation(code))).picture;
    EXPECT_EQ(picture.width, code <= 4 ? 32 : 16);
    const auto [right, below] = quarters.at(code - 1);
    EXPECT_EQ(
        sim::colour_name(picture.at(right ? picture.width - 2 : 1, below ? picture.height - 2 : 1)),
        "white")
        << int{code};
  }
}

TEST(Photograph, ALargeOneIsAveragedDownToACamerasSize) {
  const test::ScratchFolder scratch;
  sim::Picture stripes(1001, 700);
  for (std::size_t at = 0; at < stripes.pixels.size(); at += 2) stripes.pixels[at] = 0xC86400;
  const Photograph read = read_photograph(scratch.write("a.png", to_png(stripes)));
  EXPECT_EQ(read.scale, 2);
  EXPECT_EQ(read.picture.width, 500);
  EXPECT_EQ(read.picture.at(7, 9), 0x643200);
}

TEST(Photograph, RefusesWhatIsNoPictureOrHuge) {
  const test::ScratchFolder scratch;
  EXPECT_THROW(read_photograph(scratch.write("a.png", "a game")), InputError);
  EXPECT_THROW(read_photograph(scratch.write("a.ppm", "P6 20000 20000 255 ")), InputError);
}

}  // namespace
}  // namespace gamechip::devices
