#include "support/files/atomic_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <optional>
#include <utility>

#include "support/computer_fault.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

/// False if another writer holds the draft, or has committed it since it was opened.
bool claim_draft(const Descriptor& file, const std::filesystem::path& draft) {
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  struct stat opened{};
  struct stat named{};
  return fstat(file.number(), &opened) == 0 && stat(draft.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

/// Standard output or standard error, if the shell has sent it to this file.
std::optional<int> stream_into(const struct stat& file) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat sent{};
    if (fstat(stream, &sent) == 0 && sent.st_dev == file.st_dev && sent.st_ino == file.st_ino)
      return stream;
  }
  return std::nullopt;
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path target) : target_(std::move(target)) {
  struct stat existing{};
  const bool exists = stat(target_.c_str(), &existing) == 0;
  const std::optional<int> stream = exists ? stream_into(existing) : std::nullopt;
  if (stream || (exists && !S_ISREG(existing.st_mode))) {
    draft_ = target_;
    file_ = Descriptor(stream ? fcntl(*stream, F_DUPFD_CLOEXEC, 0)
                              : open(draft_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_) fail();
    return;
  }
  if (exists && std::filesystem::is_symlink(target_)) target_ = canonical(target_);

  // Drafts are named after their target, so that the next run takes over what a killed one left.
  const std::string name = target_.filename().string().substr(0, 200);
  for (int attempt = 0; !file_; ++attempt) {
    draft_ = target_.parent_path() / fmt::format(".{}.{}.part", name, attempt);
    file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!file_) fail();
    if (!claim_draft(file_, draft_)) file_.close();
  }
  if (exists) fchmod(file_.number(), existing.st_mode & 0777);
  if (ftruncate(file_.number(), 0) != 0) fail();
}

AtomicFile::~AtomicFile() {
  if (draft_ != target_) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  pending_ += bytes;
  if (pending_.size() >= kBufferBytes) flush();
}

void AtomicFile::commit() {
  flush();
  if (draft_ == target_) return;
  if (fsync(file_.number()) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_ = target_;
}

void AtomicFile::flush() {
  if (!file_.write_all(pending_)) fail();
  pending_.clear();
}

void AtomicFile::fail() const {
  const int error = errno;
  throw_system_error(error, "cannot write " + printable(target_.string()));
}

void write_atomically(const std::filesystem::path& target, std::string_view bytes) {
  AtomicFile file(target);
  file.write(bytes);
  file.commit();
}

}  // namespace gamechip
