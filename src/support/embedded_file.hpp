// A file that the build put into the program; see cmake/Embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace gamechip {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace gamechip
