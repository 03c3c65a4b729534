// A picture file, made into what a camera could have given.
#pragma once

#include <filesystem>

#include "sim/picture.hpp"

namespace gamechip::devices {

struct Photograph {
  int width = 0;  ///< As a viewer shows it, turned as its EXIF data says.
  int height = 0;
  int scale = 1;  ///< Each pixel of `picture` is the mean of so many by so many.
  sim::Picture picture;
};

/// PNG, JPEG, BMP, GIF or binary PNM, of up to 64 MiB and 128 million pixels. Throws InputError.
Photograph read_photograph(const std::filesystem::path& path);

}  // namespace gamechip::devices
