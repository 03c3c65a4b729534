// A workspace that the thread which runs the board shares with the threads that answer requests.
#pragma once

#include <atomic>
#include <mutex>

#include "panel/workspace.hpp"

namespace gamechip::panel {

class SharedWorkspace {
 public:
  /// The board stands still for as long as this lives.
  struct Locked {
    std::unique_lock<std::mutex> lock;
    Workspace& workspace;

    Workspace& operator*() const { return workspace; }
    Workspace* operator->() const { return &workspace; }
  };

  explicit SharedWorkspace(Workspace& workspace) : workspace_(workspace) {}

  Locked lock() {
    ++waiting_;
    std::unique_lock lock(mutex_);
    --waiting_;
    return {std::move(lock), workspace_};
  }

  /// Whether a thread is waiting for the lock. A mutex is not fair, so the thread that runs a slow
  /// board has to step aside.
  bool is_wanted() const { return waiting_ > 0; }

 private:
  Workspace& workspace_;
  std::mutex mutex_;
  std::atomic<int> waiting_ = 0;
};

}  // namespace gamechip::panel
