#pragma once

#include <filesystem>
#include <string>

namespace gamechip {

/// A new folder that only this user can enter, removed with all that it holds along with the
/// object. Throws ComputerFault if none can be made.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& name_start = "gamechip-");
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// The bytes of a file in it. Throws as read_bytes() does.
  std::string read(const std::filesystem::path& name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace gamechip
