// Files for tests: scratch folders, and the checkout's own fixtures and examples.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gamechip::test {

/// A path in the checkout, such as "tests/fixtures/record-v1.jsonl".
std::filesystem::path source_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);

/// A new, empty folder that is removed with the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ / name; }

  /// Writes a file in the folder, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace gamechip::test
