// The files of a folder or an archive, one at a time. Nothing is unpacked under its own name, and
// no link is followed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"

namespace gamechip {

/// An archive that is damaged, locked or past a limit. The message gives the cause alone.
class ArchiveError : public InputError {
 public:
  using InputError::InputError;
};

/// The names from the top of a folder or an archive down to one thing in it.
using Route = std::vector<std::string>;

std::string to_text(const Route& route);

struct FileEntry {
  enum class Kind : std::uint8_t {
    kFile,
    kFolder,
    kLink,      ///< Or a device or a pipe.
    kEscaping,  ///< Its name leads out of the archive.
  };

  Route route;  ///< Never empty.
  Kind kind = Kind::kFile;
  std::int64_t modified = 0;
  /// The bytes that must be unpacked to get past it, read or not. None in a zip file or a folder.
  std::uint64_t toll = 0;
  /// A file's bytes, or nothing if there are more than the limit. Call it once, during the visit.
  std::function<std::optional<std::string>(std::uint64_t limit)> read;
};

using EntryVisitor = std::function<void(const FileEntry&)>;

/// In the order of their names, and without what is in the folder `except`. Throws InputError.
void visit_folder(const std::filesystem::path& folder, const std::filesystem::path& except,
                  const EntryVisitor& visit);

/// These read zip, 7z and tar, which may be compressed. They throw ArchiveError.
void visit_archive_file(const std::filesystem::path& file, const EntryVisitor& visit);
void visit_archive_bytes(std::string_view bytes, const EntryVisitor& visit);

}  // namespace gamechip
