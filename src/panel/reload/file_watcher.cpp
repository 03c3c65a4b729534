#include "panel/reload/file_watcher.hpp"

#include <sys/stat.h>

#include <condition_variable>
#include <mutex>
#include <utility>

namespace gamechip::panel {
namespace {

std::vector<std::int64_t> stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (::stat(path.empty() ? "." : path.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

/// False if it was asked to stop.
bool sleep_unless_stopped(Duration time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace

FileWatcher::FileWatcher(ListPaths list, Duration period)
    : list_(std::move(list)), period_(period), stamps_(read_stamps()) {}

void FileWatcher::add(const std::vector<std::filesystem::path>& paths) {
  for (const std::filesystem::path& path : paths) {
    if (stamps_.try_emplace(path, stamp_of(path)).second) added_.insert(path);
  }
}

bool FileWatcher::wait_for_change(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kQuiet{40};  // A save may take several steps,
  constexpr int kMostTries = 5;                    // but a busy folder is never quiet.
  const auto has_changed = [this] {
    const Stamps earlier = std::exchange(stamps_, read_stamps());
    return earlier != stamps_;
  };

  while (sleep_unless_stopped(period_, stop) && !has_changed()) {
  }
  for (int tries = 0; tries < kMostTries; ++tries) {
    if (!sleep_unless_stopped(kQuiet, stop) || !has_changed()) break;
  }
  return !stop.stop_requested();
}

FileWatcher::Stamps FileWatcher::read_stamps() const {
  Stamps stamps;
  for (const std::filesystem::path& path : list_()) stamps[path] = stamp_of(path);
  for (const std::filesystem::path& path : added_) stamps[path] = stamp_of(path);
  return stamps;
}

}  // namespace gamechip::panel
