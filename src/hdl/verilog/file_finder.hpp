// From a path that was written for another computer to one of a design's files.
#pragma once

#include <map>
#include <span>
#include <string>

#include "hdl/tools/source_file.hpp"

namespace gamechip::hdl::verilog {

/// What a path such as "..\\rtl\\Defs.vh" and a file must share: "defs.vh".
std::string base_name(std::string_view path);

/// How far a file lies from the one named `user`: the folders to leave, then those to enter.
std::pair<std::size_t, std::size_t> steps_between(std::string_view user, std::string_view file);

/// The files must outlive it.
class FileFinder {
 public:
  explicit FileFinder(std::span<const SourceFile> files);

  /// The file at that path from `user`. Failing that, of those with its name in any letter case,
  /// the one that has most of the path's last folders too, and then the nearest to the file `user`.
  /// Null if there is none.
  const SourceFile* find(std::string_view path, std::string_view user) const;

 private:
  std::multimap<std::string, const SourceFile*> by_name_;
};

}  // namespace gamechip::hdl::verilog
