#include "testing/files.hpp"

#include <fstream>

#include "support/files/files.hpp"

namespace gamechip::test {

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(GAMECHIP_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& path) { return read_bytes(path, 1 << 30); }

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(path() / name, std::ios::binary) << bytes;
  return *this / name;
}

}  // namespace gamechip::test
