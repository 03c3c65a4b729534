// Files for tests: scratch folders, and the checkout's own fixtures and examples.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/files/temporary_folder.hpp"

namespace gamechip::test {

/// A path in the checkout, such as "tests/fixtures/record-v1.jsonl".
std::filesystem::path source_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);

/// Its name has spaces, as users' folders do.
class ScratchFolder : public TemporaryFolder {
 public:
  ScratchFolder() : TemporaryFolder("gamechip test ") {}

  std::string operator/(std::string_view name) const { return path() / name; }

  /// Writes a file in the folder, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;
};

}  // namespace gamechip::test
