#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include "support/archive/entries.hpp"
#include "support/archive/file_name.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

/// libarchive converts names to the thread's locale, and drops those that it cannot show there.
class Utf8Locale {
 public:
  Utf8Locale() : utf8_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(utf8_)) {}
  ~Utf8Locale() {
    uselocale(before_);
    if (utf8_ != nullptr) freelocale(utf8_);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

 private:
  locale_t utf8_;
  locale_t before_;
};

/// Some Windows programs separate the names with backslashes.
Route route_from(std::string name) {
  std::ranges::replace(name, '\\', '/');
  Route route;
  for (const std::string_view part : split(name, '/')) {
    if (!part.empty() && part != ".") route.emplace_back(part);
  }
  return route;
}

FileEntry::Kind kind_of(archive_entry* header, std::string_view name, const Route& route) {
  if (name.starts_with('/') || std::ranges::count(route, "..") > 0)
    return FileEntry::Kind::kEscaping;
  if (archive_entry_filetype(header) == AE_IFDIR || name.ends_with('\\'))
    return FileEntry::Kind::kFolder;
  if (archive_entry_filetype(header) == AE_IFREG && archive_entry_hardlink(header) == nullptr)
    return FileEntry::Kind::kFile;
  return FileEntry::Kind::kLink;
}

class ArchiveReader {
 public:
  ArchiveReader() {
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_7zip,
                               archive_read_support_format_tar, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
      support(get());
    }
  }

  archive* get() const { return archive_.get(); }

  /// `opened` is what opening it returned.
  void visit_all(int opened, const EntryVisitor& visit) const {
    if (opened != ARCHIVE_OK) fail();
    if (archive_filter_count(get()) > 2) throw ArchiveError("it is compressed several times over");
    for (;;) {
      archive_entry* header = nullptr;
      const int status = archive_read_next_header(get(), &header);
      if (status == ARCHIVE_EOF) return;
      if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();
      visit(entry_of(header));
    }
  }

 private:
  FileEntry entry_of(archive_entry* header) const {
    const char* bytes = archive_entry_pathname(header);
    const std::string name = decode_name(bytes == nullptr ? "" : bytes);
    FileEntry entry{.route = route_from(name), .modified = archive_entry_mtime(header)};
    entry.kind = kind_of(header, name, entry.route);
    if (entry.route.empty()) entry.route = {"."};
    const auto size = static_cast<std::uint64_t>(archive_entry_size(header));
    if (archive_format(get()) != ARCHIVE_FORMAT_ZIP) entry.toll = size;
    entry.read = [this, header, size](std::uint64_t limit) {
      if (archive_entry_is_encrypted(header) != 0) throw ArchiveError("it needs a password");
      return size > limit ? std::nullopt : read(limit);
    };
    return entry;
  }

  /// The size in a header may be a lie, so this counts for itself.
  std::optional<std::string> read(std::uint64_t limit) const {
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (bytes.size() <= limit) {
      const auto count = archive_read_data(get(), block.data(), block.size());
      if (count < 0) fail();
      if (count == 0) return bytes;
      bytes.append(block.data(), count);
    }
    return std::nullopt;
  }

  [[noreturn]] void fail() const {
    const char* cause = archive_error_string(get());
    throw ArchiveError("it is damaged, or is no zip, 7z or tar file ({})",
                       printable(trim(cause == nullptr ? "it ends too soon" : cause)));
  }

  Utf8Locale locale_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
};

}  // namespace

void visit_archive_file(const std::filesystem::path& file, const EntryVisitor& visit) {
  constexpr std::size_t kBlockBytes = 1 << 14;
  const ArchiveReader reader;
  reader.visit_all(archive_read_open_filename(reader.get(), file.c_str(), kBlockBytes), visit);
}

void visit_archive_bytes(std::string_view bytes, const EntryVisitor& visit) {
  const ArchiveReader reader;
  reader.visit_all(archive_read_open_memory(reader.get(), bytes.data(), bytes.size()), visit);
}

}  // namespace gamechip
