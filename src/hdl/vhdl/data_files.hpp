// The files that a project reads with `textio`, such as the contents of a ROM.
#pragma once

#include <functional>
#include <map>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Gives the file that a path in the source file `user` means, or null.
using FindFile = std::function<const SourceFile*(std::string_view path, std::string_view user)>;

/// By the names under which GHDL gets them.
using DataFiles = std::map<std::string, const SourceFile*>;

/// Replaces each string that names a file, and adds that file to `found`.
Edits rename_data_files(const Project& project, const FindFile& find_file, DataFiles& found);

}  // namespace gamechip::hdl::vhdl
