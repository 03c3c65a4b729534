// What a file that was handed in may be good for, by its name.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/archive/entries.hpp"

namespace gamechip::grading {

enum class FileRole : std::uint8_t {
  kSource,
  kData,  ///< What a source may include or read, or a source that was saved as plain text.
  kArchive,
  kOther,
};

FileRole role_of(std::string_view name);

/// Its name without its extensions: "lab" for "lab.tar.gz" and "lab.v.txt", but "a.b" for "a.b.v".
std::string_view stem_of(std::string_view name);

/// Whether it is, or is inside, something that an operating system leaves behind.
bool is_litter(const Route& route);

/// Whether it is in a folder where Vivado or Quartus writes netlists, which declare the student's
/// modules again.
bool is_generated(const Route& route);

}  // namespace gamechip::grading
