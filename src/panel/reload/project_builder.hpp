// Builds a user's project again, on a thread of its own, whenever its files are saved.
#pragma once

#include <filesystem>
#include <thread>

#include "panel/project_session.hpp"
#include "panel/reload/file_watcher.hpp"
#include "project/project.hpp"

namespace gamechip::panel {

class ProjectBuilder final : public Builder<ProjectSession::Product> {
 public:
  /// Builds the project once, and throws as project::build() does if that fails.
  ProjectBuilder(std::filesystem::path path, project::Options options);

 private:
  void rebuild();

  std::filesystem::path path_;
  project::Options options_;
  FileWatcher watcher_;
  std::jthread thread_;
};

}  // namespace gamechip::panel
