#include "panel/circuit_watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <condition_variable>
#include <utility>

#include "hdl/excerpt.hpp"
#include "lab/players.hpp"
#include "machines/circuit_files.hpp"

namespace gamechip::panel {
namespace {

std::vector<std::int64_t> stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (::stat(path.empty() ? "." : path.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

bool same_sources(const hdl::Sources& a, const hdl::Sources& b) {
  return std::ranges::equal(a, b, [](const hdl::SourceFile& one, const hdl::SourceFile& other) {
    return one.name == other.name && one.text == other.text;
  });
}

/// It changes with the design's logic or text, but not with the files that lie beside it.
std::string identity_of(const lab::Design& design, const hdl::Sources& sources) {
  std::string identity = design.fingerprint;
  for (const hdl::SourceFile& file : sources) {
    if (std::ranges::count(design.files, file.name) > 0) identity += file.text;
  }
  return identity;
}

CircuitStatus status_of(hdl::Problems problems, const hdl::Sources& sources) {
  using State = CircuitStatus::State;
  CircuitStatus status{hdl::has_errors(problems) ? State::kBroken : State::kReady};
  std::ranges::stable_sort(problems, {}, &hdl::Problem::severity);
  for (const hdl::Problem& problem : problems) {
    status.notes.push_back({problem, hdl::line_at(sources, problem.place)});
  }
  return status;
}

}  // namespace

CircuitWatch::CircuitWatch(const Machine* machine, const std::string& player)
    : player_(player), sources_(hdl::read_sources(lab::paths_of(player_))), machine_(machine) {
  circuit_options(player_);  // It refuses those that are unknown.
  news_ = build({});
  thread_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
}

std::optional<CircuitWatch::News> CircuitWatch::take_news() {
  const std::lock_guard lock(mutex_);
  return std::exchange(news_, std::nullopt);
}

CircuitWatch::Stamps CircuitWatch::stamps() const {
  std::vector<std::filesystem::path> paths = lab::paths_of(player_);
  for (const hdl::SourceFile& file : sources_) {
    paths.insert(paths.end(), {file.name, std::filesystem::path(file.name).parent_path()});
  }
  Stamps stamps;
  for (const std::filesystem::path& path : paths) stamps[path] = stamp_of(path);
  return stamps;
}

void CircuitWatch::follow(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kPoll{100};
  constexpr std::chrono::milliseconds kQuiet{40};  // A save may take several steps,
  constexpr int kMostTries = 5;                    // but a busy folder is never quiet.
  std::mutex unshared;
  std::condition_variable_any alarm;
  const auto rest = [&](Duration time) {
    std::unique_lock lock(unshared);
    alarm.wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
  };

  for (Stamps read; rest(kPoll);) {
    Stamps now = stamps();
    if (now == read) continue;
    for (int tries = 0; tries < kMostTries && rest(kQuiet); ++tries) {
      const Stamps earlier = std::exchange(now, stamps());
      if (earlier == now) break;
    }
    read = std::move(now);
    rebuild(stop);
  }
}

void CircuitWatch::rebuild(const std::stop_token& stop) {
  try {
    const bool was_readable = std::exchange(readable_, false);
    hdl::Sources sources = hdl::read_sources(lab::paths_of(player_));
    readable_ = true;
    if (was_readable && same_sources(sources, sources_)) return;
    sources_ = std::move(sources);
    post({{CircuitStatus::State::kBuilding}});
    post(build(stop));
  } catch (const hdl::DesignError& error) {
    post({status_of(error.problems(), sources_)});
  } catch (const std::exception& error) {
    post({status_of({{"unreadable", {}, error.what()}}, {})});
  }
}

CircuitWatch::News CircuitWatch::build(const std::stop_token& stop) {
  const lab::Design design = lab::import_design(
      sources_,
      {.machine = machine_, .top = player_.text("top").value_or(""), .runner = {.stop = stop}});
  if (machine_ == nullptr) machine_ = design.machine;

  News news{status_of(design.warnings, sources_)};
  if (std::string identity = identity_of(design, sources_); identity != identity_) {
    news.circuit = lab::compile(design);
    identity_ = std::move(identity);
  }
  return news;
}

void CircuitWatch::post(News news) {
  const std::lock_guard lock(mutex_);
  if (news_ && !news.circuit) news.circuit = std::move(news_->circuit);
  news_ = std::move(news);
}

}  // namespace gamechip::panel
