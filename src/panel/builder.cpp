#include "panel/builder.hpp"

#include <algorithm>

#include "hdl/excerpt.hpp"

namespace gamechip::panel {

BuildStatus BuildStatus::of(hdl::Problems problems, const hdl::Sources& sources) {
  BuildStatus status{hdl::has_errors(problems) ? State::kBroken : State::kReady};
  std::ranges::stable_sort(problems, {}, &hdl::Problem::severity);
  for (const hdl::Problem& problem : problems) {
    status.notes.push_back({problem, hdl::line_at(sources, problem.place)});
  }
  return status;
}

BuildStatus BuildStatus::of(const std::exception& error) {
  return of({{"unreadable", {}, error.what()}}, {});
}

}  // namespace gamechip::panel
