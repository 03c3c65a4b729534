// Keeps a command from writing over a file that it reads, or writing two things to one file.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "support/console/command.hpp"

namespace gamechip {

/// A command declares what it reads, and then what it writes, which throws InputError for a file
/// that has a role already. Parameters that were not given are passed over.
class FileRoles {
 public:
  explicit FileRoles(const Arguments& arguments) : arguments_(arguments) {}

  FileRoles& reads(std::initializer_list<std::string_view> parameters);
  /// For players and settings, which hold paths as in "a.v,b.v", "cb:x.so" and "best,network=x.nn".
  FileRoles& reads_paths_in(std::initializer_list<std::string_view> parameters);

  FileRoles& writes(std::initializer_list<std::string_view> options);
  FileRoles& writes_file(std::string_view role, const std::filesystem::path& file);

 private:
  void add_input(std::string_view role, std::string_view name);

  const Arguments& arguments_;
  std::map<std::filesystem::path, std::string> roles_;
};

}  // namespace gamechip
