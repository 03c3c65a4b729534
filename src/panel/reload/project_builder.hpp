// Builds a user's project again, on a thread of its own, whenever its files are saved.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <thread>

#include "panel/reload/build_status.hpp"
#include "panel/reload/file_watcher.hpp"
#include "project/project.hpp"

namespace gamechip::panel {

class ProjectBuilder {
 public:
  using Product = std::shared_ptr<const project::Project>;
  using Result = BuildMailbox<Product>::Result;

  /// Builds the project once, and throws as project::build() does if that fails.
  ProjectBuilder(std::filesystem::path path, project::Options options);

  /// What has been built since the last call, if anything.
  std::optional<Result> take_result() { return mailbox_.take(); }

 private:
  void rebuild();

  std::filesystem::path path_;
  project::Options options_;
  FileWatcher watcher_;
  BuildMailbox<Product> mailbox_;
  std::jthread thread_;
};

}  // namespace gamechip::panel
