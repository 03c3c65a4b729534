#include "support/files/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "support/computer_fault.hpp"
#include "support/files/files.hpp"

namespace gamechip {

TemporaryFolder::TemporaryFolder(const std::string& name_start) {
  std::error_code error;
  std::string pattern = std::filesystem::temp_directory_path(error) / (name_start + "XXXXXX");
  if (!error && mkdtemp(pattern.data()) == nullptr) error.assign(errno, std::generic_category());
  if (error) throw ComputerFault("cannot make a temporary folder: {}", error.message());
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::read(const std::filesystem::path& name) const {
  return read_bytes(path_ / name, 1 << 30);
}

}  // namespace gamechip
