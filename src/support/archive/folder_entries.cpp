#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "support/archive/entries.hpp"
#include "support/archive/file_name.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

/// Deeper folders are passed over, long before a path is too long for the system.
constexpr std::size_t kDeepestFolder = 14;

[[noreturn]] void cannot_read(const std::filesystem::path& path, const std::error_code& error) {
  throw InputError("cannot read {}: {}", printable(path.string()), error.message());
}

std::vector<std::filesystem::path> sorted_contents(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator next(folder, error); !error && next != end(next);
       next.increment(error)) {
    paths.push_back(next->path());
  }
  if (error) cannot_read(folder, error);
  std::sort(paths.begin(), paths.end());
  return paths;
}

void visit_below(const std::filesystem::path& folder, const Route& route,
                 const std::filesystem::path& except, const EntryVisitor& visit) {
  for (const std::filesystem::path& path : sorted_contents(folder)) {
    struct stat facts{};
    if (lstat(path.c_str(), &facts) != 0) cannot_read(path, {errno, std::generic_category()});
    FileEntry entry{route, FileEntry::Kind::kLink, facts.st_mtime};
    entry.route.push_back(decode_name(path.filename().string()));
    if (S_ISREG(facts.st_mode)) {
      entry.kind = FileEntry::Kind::kFile;
      entry.read = [&](std::uint64_t limit) -> std::optional<std::string> {
        if (static_cast<std::uint64_t>(facts.st_size) > limit) return std::nullopt;
        return read_bytes(path, limit);
      };
    } else if (S_ISDIR(facts.st_mode)) {
      std::error_code absent;
      if (equivalent(path, except, absent)) continue;
      entry.kind = FileEntry::Kind::kFolder;
    }
    visit(entry);
    if (entry.kind == FileEntry::Kind::kFolder && route.size() < kDeepestFolder)
      visit_below(path, entry.route, except, visit);
  }
}

}  // namespace

std::string to_text(const Route& route) { return fmt::to_string(fmt::join(route, "/")); }

void visit_folder(const std::filesystem::path& folder, const std::filesystem::path& except,
                  const EntryVisitor& visit) {
  visit_below(folder, {}, except, visit);
}

}  // namespace gamechip
