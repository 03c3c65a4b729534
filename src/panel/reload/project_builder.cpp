#include "panel/reload/project_builder.hpp"

#include <utility>

namespace gamechip::panel {
namespace {

ProjectBuilder::Result result_of(project::Project project) {
  BuildStatus status = BuildStatus::of(project.warnings, project.sources);
  return {std::move(status), std::make_shared<const project::Project>(std::move(project))};
}

}  // namespace

ProjectBuilder::ProjectBuilder(std::filesystem::path path, project::Options options)
    : path_(std::move(path)),
      options_(std::move(options)),
      watcher_([this] { return project::files_to_watch(path_, options_); },
               std::chrono::milliseconds(250)) {
  project::Project first = project::build(path_, options_);
  watcher_.add(first.files);
  post(result_of(std::move(first)));
  thread_ = std::jthread([this](const std::stop_token& stop) {
    options_.runner.stop = stop;
    while (watcher_.wait_for_change(stop)) rebuild();
  });
}

void ProjectBuilder::rebuild() try {
  post({{BuildStatus::State::kBuilding}});
  auto [project, problems] = project::try_build(path_, options_);
  watcher_.add(project.files);
  if (problems.empty()) return post(result_of(std::move(project)));
  problems.insert(problems.end(), project.warnings.begin(), project.warnings.end());
  post({BuildStatus::of(std::move(problems), project.sources)});
} catch (const std::exception& error) {
  post({BuildStatus::of(error)});
}

}  // namespace gamechip::panel
