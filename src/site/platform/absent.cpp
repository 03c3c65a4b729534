// What the site goes without: threads, other programs, and the files that only those make.

#include <zstd.h>

#include "support/archive/entries.hpp"
#include "support/parallel/parallel.hpp"

namespace gamechip {

void with_threads(int /*threads*/, const std::function<void()>& job) { job(); }

void parallel_each(std::size_t count, const std::function<void(std::size_t)>& visit) {
  for (std::size_t i = 0; i < count; ++i) visit(i);
}

/// The page unpacks a zip that is dropped on it.
void visit_archive_file(const std::filesystem::path& /*file*/, const EntryVisitor& /*visit*/) {
  throw ArchiveError("an archive inside a project takes the installed program");
}

}  // namespace gamechip

// There are no endgame tables to expand.
// NOLINTBEGIN(readability-identifier-naming,readability-named-parameter)
ZSTD_DCtx* ZSTD_createDCtx() { return nullptr; }
std::size_t ZSTD_freeDCtx(ZSTD_DCtx*) { return 0; }
std::size_t ZSTD_decompressDCtx(ZSTD_DCtx*, void*, std::size_t, const void*, std::size_t) {
  return 0;
}
unsigned ZSTD_isError(std::size_t) { return 1; }
// NOLINTEND(readability-identifier-naming,readability-named-parameter)
