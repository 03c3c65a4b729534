// Waits until some files are saved.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <stop_token>
#include <vector>

#include "support/duration.hpp"

namespace gamechip::panel {

/// The watcher polls. Unlike inotify, that survives an editor that saves by renaming, and works on
/// network drives and on Windows' drives under WSL.
class FileWatcher {
 public:
  using ListPaths = std::function<std::vector<std::filesystem::path>()>;

  /// `list` gives the files and folders to watch, and is called once in each `period`.
  FileWatcher(ListPaths list, Duration period);

  /// Watches these paths too, from now on.
  void add(const std::vector<std::filesystem::path>& paths);

  /// Waits until the paths differ from when the last call returned, or the watcher was made, and
  /// then until they have stopped changing. Returns false once it is asked to stop.
  bool wait_for_change(const std::stop_token& stop);

 private:
  /// The inode, size and time of change of each path.
  using Stamps = std::map<std::filesystem::path, std::vector<std::int64_t>>;

  Stamps read_stamps() const;

  ListPaths list_;
  std::set<std::filesystem::path> added_;
  Duration period_;
  Stamps stamps_;
};

}  // namespace gamechip::panel
