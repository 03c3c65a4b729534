#include "support/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gamechip {

AtomicFile::AtomicFile(std::filesystem::path target) : target_(std::move(target)) {
  struct stat existing {};
  const bool exists = stat(target_.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    draft_ = target_;
  } else {
    if (exists && std::filesystem::is_symlink(target_)) target_ = canonical(target_);
    static std::atomic<int> drafts = 0;
    draft_ = target_.parent_path() / fmt::format(".gamechip-{}-{}.part", getpid(), drafts++);
  }
  const mode_t permissions = exists ? existing.st_mode & 0777 : 0666;
  descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, permissions);
  if (descriptor_ < 0) fail();
}

AtomicFile::~AtomicFile() {
  close(descriptor_);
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
  if (fsync(descriptor_) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_ = target_;
}

void AtomicFile::flush() {
  for (std::string_view rest = pending_; !rest.empty();) {
    const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) rest.remove_prefix(written);
  }
  pending_.clear();
}

void AtomicFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError("cannot write {}: {}", printable(target_.string()), cause);
}

void write_atomically(const std::filesystem::path& target, std::string_view bytes) {
  AtomicFile file(target);
  file.write(bytes);
  file.commit();
}

}  // namespace gamechip
