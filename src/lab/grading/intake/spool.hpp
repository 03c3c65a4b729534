// Where the files of a class wait for their turn, so that memory does not grow with the class.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/process/descriptor.hpp"

namespace gamechip::grading {

/// One temporary file with no name. Every method throws InputError.
class Spool {
 public:
  struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
  };

  Spool();

  Extent add(std::string_view bytes);
  /// Any thread may call this.
  std::string read(Extent extent) const;

 private:
  Descriptor file_;
  std::uint64_t size_ = 0;
};

}  // namespace gamechip::grading
