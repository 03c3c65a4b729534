// The files that $readmemh and $readmemb load.
#pragma once

#include <string>

#include "hdl/tools/source_file.hpp"

namespace gamechip::hdl::verilog {

/// The same words with no comments, and with a line for each `@address`. read_slang takes parts of
/// comments for digits, and at the last address stops reading only the line at hand. It also skips
/// what is no digit, so the first such thing is added to `problems`.
std::string plain_memory_file(const SourceFile& file, Problems& problems);

}  // namespace gamechip::hdl::verilog
