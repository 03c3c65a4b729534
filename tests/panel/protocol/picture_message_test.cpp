#include "panel/protocol/picture_message.hpp"

#include <gtest/gtest.h>

namespace gamechip::panel {
namespace {

using namespace std::string_literals;

TEST(PictureMessage, HasAHeaderAndRunsThatCrossRowsAndHoldUpTo256Pixels) {
  sim::Picture picture(260, 2);
  picture.pixels[0] = picture.pixels[1] = 0x112233;
  picture.pixels.back() = 0xFFEEDD;
  EXPECT_EQ(picture_message(7, 3, picture),
            "\0\0\0\7\0\0\0\3\0\0\1\4\0\0\0\2"
            "\x11\x22\x33\1"
            "\0\0\0\xFF\0\0\0\xFF\0\0\0\4"
            "\xFF\xEE\xDD\0"s);
}

}  // namespace
}  // namespace gamechip::panel
