// Finds the file that a source or a core names, although the path may be from another computer.
#pragma once

#include <string_view>

#include "hdl/sources.hpp"

namespace gamechip::project::ip {

/// What follows the last slash or backslash.
std::string_view base_name(std::string_view path);

/// The file at that path from the folder of the file `user`, or else the first with the same base
/// name in any case. Null if there is none.
const hdl::SourceFile* find_named_file(const hdl::Sources& sources, std::string_view path,
                                       std::string_view user);

}  // namespace gamechip::project::ip
