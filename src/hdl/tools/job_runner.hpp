// Runs a tool on untrusted files: in a sandbox, within limits, and only once for the same input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>

#include "hdl/tools/job.hpp"
#include "hdl/tools/limits.hpp"
#include "hdl/tools/sandbox.hpp"
#include "support/environment.hpp"

namespace gamechip::hdl {

/// Any number of threads and programs may use the same one at once.
struct JobRunner {
  Sandbox sandbox = Sandbox::kPreferred;
  std::filesystem::path cache = cache_folder();  ///< Empty for none. It need not be writable.
  std::stop_token stop;

  // For each job.
  std::uint64_t cpu_seconds = kPlayerLimits.cpu_seconds;
  std::uint64_t memory_bytes = kPlayerLimits.memory_bytes;
  std::uint64_t output_bytes = kPlayerLimits.output_bytes;

  /// The same runner, with the time, memory and output that the limits give a job.
  JobRunner with(const Limits& limits) const {
    return {sandbox, cache, stop, limits.cpu_seconds, limits.memory_bytes, limits.output_bytes};
  }

  /// A result that is not ok is the tool's answer to this input: the job failed twice, and then
  /// `control` succeeded, which is the same work on a design that is known to be good.
  ///
  /// Throws DesignError, of the kind "limit", if the job passes one of these; MissingTool if the
  /// tool is absent; ComputerFault if the computer may be to blame; and Failure if it is stopped.
  JobResult run(const Job& job, const Job& control) const;

  /// As run(), but a failure is returned at once if `is_expected` says so. That suits a failure
  /// which will not count against the design, such as one that the caller can mend.
  JobResult run(const Job& job, const Job& control,
                const std::function<bool(const JobResult&)>& is_expected) const;
};

}  // namespace gamechip::hdl
