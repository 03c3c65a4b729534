// One run of a job, and the one place that decides whether the design or the computer ended it.
#pragma once

#include "hdl/tools/job_runner.hpp"

namespace gamechip::hdl {

struct Attempt {
  JobResult result;
  /// The tool crashed, or failed on generated input. A passing fault of the computer can look the
  /// same, so such a failure counts only if it comes again.
  bool is_unexplained = false;
};

/// Runs the job in a new folder, within the runner's limits. Throws as JobRunner::run() does.
Attempt attempt(const Job& job, const JobRunner& runner, bool confined);

}  // namespace gamechip::hdl
