// One run of a job, watched for signs that the computer ended it.
#pragma once

#include <optional>
#include <string>

#include "hdl/tools/job_runner.hpp"

namespace gamechip::hdl {

struct Attempt {
  JobResult result;
  /// The limit that the tool passed, if any, such as "30 s of processor time".
  std::optional<std::string> limit;
};

/// Runs the job in a new folder, within the runner's limits. Throws MissingTool, ComputerFault,
/// or Failure if it is stopped.
Attempt attempt(const Job& job, const JobRunner& runner, bool confined);

}  // namespace gamechip::hdl
