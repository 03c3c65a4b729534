#include "panel/reload/project_builder.hpp"

#include <algorithm>
#include <utility>

#include "hdl/tools/limits.hpp"
#include "support/files/files.hpp"

namespace gamechip::panel {

ProjectBuilder::ProjectBuilder(std::filesystem::path path, project::Options options)
    : path_(std::move(path)),
      options_(std::move(options)),
      watcher_([this] { return project::files_to_watch(path_, options_); },
               std::chrono::milliseconds(250)) {
  mailbox_.post(build());
  thread_ = std::jthread([this](const std::stop_token& stop) {
    options_.runner.stop = stop;
    while (watcher_.wait_for_change(stop)) rebuild();
  });
}

void ProjectBuilder::rebuild() {
  try {
    mailbox_.post({{BuildStatus::State::kBuilding}});
    mailbox_.post(build());
  } catch (const hdl::DesignError& error) {
    mailbox_.post({status_of(error.problems())});
  } catch (const std::exception& error) {
    mailbox_.post({BuildStatus::of(error)});
  }
}

ProjectBuilder::Result ProjectBuilder::build() const {
  auto built = std::make_shared<const project::Project>(project::build(path_, options_));
  return {status_of(built->warnings), built};
}

/// Quotes lines from the project's own files only, whichever file a problem names.
BuildStatus ProjectBuilder::status_of(const hdl::Problems& problems) const {
  const std::vector<std::filesystem::path> files = project::files_to_watch(path_, options_);
  hdl::Sources sources;
  for (const hdl::Problem& problem : problems) {
    const std::string& name = problem.place.file;
    if (name.empty() || std::ranges::count(sources, name, &hdl::SourceFile::name) > 0) continue;
    sources.push_back({name});
    const auto file = std::ranges::find_if(files, [&](const std::filesystem::path& path) {
      return ("/" + path.string()).ends_with("/" + name);
    });
    try {
      if (file != files.end())
        sources.back().text = read_text(*file, hdl::kProjectLimits.file_bytes);
    } catch (const InputError&) {
      // The file has changed again, and another build will follow.
    }
  }
  return BuildStatus::of(problems, sources);
}

}  // namespace gamechip::panel
