#include "hdl/tools/job_runner.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <mutex>

#include "hdl/tools/job_cache.hpp"
#include "hdl/tools/problem.hpp"
#include "support/descriptor.hpp"
#include "support/digest.hpp"
#include "support/files.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

namespace gamechip::hdl {
namespace {

std::string remembered_version(const Tool& tool) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, std::string> versions;
  const std::lock_guard lock(mutex);
  std::string& version = versions[tool.require()];
  if (version.empty()) version = tool.version();
  return version;
}

std::string key_of(const Job& job, bool confined) {
  Digester key{remembered_version(job.tool), confined ? "confined" : "free"};
  for (const std::string& argument : job.arguments) key.add(argument);
  for (const auto& [name, bytes] : job.inputs) key.add(name).add(bytes);
  for (const std::string& name : job.outputs) key.add(name);
  return key.hex();
}

/// One job in its own folder. Its methods throw InputError if the computer lets it down.
class Attempt {
 public:
  Attempt(const JobRunner& runner, const Job& job, bool confined) : runner_(runner), job_(job) {
    for (const auto& [name, bytes] : job.inputs) {
      std::ofstream file(folder_.path() / name, std::ios::binary);
      if (!(file << bytes << std::flush)) throw InputError("cannot write a temporary file");
    }
    Launch launch = plan();
    Descriptor output;
    if (std::ranges::count(job.outputs, "stdout") > 0) {
      output = Descriptor(
          open((folder_.path() / "stdout").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
      launch.descriptors.push_back({output.number(), STDOUT_FILENO});
    }
    // The limit that counts is on processor time, which a busy computer does not use up.
    run_ = run_process(confined ? in_sandbox(std::move(launch)) : std::move(launch),
                       {.wall_time = std::chrono::seconds(60 + 20 * runner.cpu_seconds),
                        .output_bytes = runner.output_bytes,
                        .stop = runner.stop});
    if (run_.cut == RunResult::Cut::kInterrupt) throw Failure("interrupted");
    std::error_code unknown;
    if (space(folder_.path(), unknown).available == 0) throw InputError("the disk is full");
  }

  const RunResult& run() const { return run_; }

  /// Such as "30 s of processor time", if it passed a limit.
  std::optional<std::string> limit_passed() const {
    if (run_.cut == RunResult::Cut::kTime || ended_by(SIGXCPU)) {
      return fmt::format("{} s of processor time", runner_.cpu_seconds);
    }
    if (run_.cut == RunResult::Cut::kOutput || ended_by(SIGXFSZ)) {
      return format_bytes(runner_.output_bytes) + " of output";
    }
    if (ended_by(SIGABRT) && run_.output.find("std::bad_alloc") != std::string::npos) {
      return format_bytes(runner_.memory_bytes) + " of memory";
    }
    return std::nullopt;
  }

  JobResult result() const {
    JobResult result{.ok = run_.ok(), .log = run_.output};
    for (const std::string& name : job_.outputs) {
      std::error_code absent;
      if (is_regular_file(symlink_status(folder_.path() / name, absent))) {
        result.outputs[name] = read_bytes(folder_.path() / name, runner_.output_bytes);
      }
    }
    return result;
  }

 private:
  Launch plan() const {
    const std::filesystem::path program = job_.tool.require();
    return {.program = program,
            .arguments = job_.arguments,
            .folder = folder_.path(),
            .environment = {{fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin",
                                         program.parent_path().string()),
                             "LC_ALL=C", "TMPDIR=.", "CCACHE_DISABLE=1"}},
            .cpu_seconds = runner_.cpu_seconds,
            .memory_bytes = runner_.memory_bytes,
            .file_bytes = runner_.output_bytes};
  }

  bool ended_by(int signal) const {
    return run_.end.signal == signal || run_.end.status == 128 + signal;
  }

  const JobRunner& runner_;
  const Job& job_;
  TemporaryFolder folder_;
  RunResult run_;
};

/// Whose fault a failure is, we learn by experiment and never from the log, which the input sways.
void require_working(const Tool& tool, bool confined) {
  const JobRunner usual;
  const Job job{tool, {std::string(tool.version_option)}};
  const Attempt attempt(usual, job, confined);
  if (attempt.run().ok()) return;
  throw MissingTool("{} does not work{}: it {}, saying {}", tool.program,
                    confined ? " in the sandbox" : "", attempt.run().end.describe(),
                    quote(split(attempt.run().output, '\n').front()));
}

}  // namespace

JobResult JobRunner::run(const Job& job) const try {
  const bool confined = will_confine(sandbox);
  const std::string key = key_of(job, confined);
  const JobCache kept(cache / "lab");
  if (!cache.empty()) {
    if (std::optional<JobResult> result = kept.find(key)) return *std::move(result);
  }

  const Attempt attempt(*this, job, confined);
  if (!attempt.run().ok()) require_working(job.tool, confined);
  if (const std::optional<std::string> limit = attempt.limit_passed()) {
    throw DesignError(
        Problem{"limit",
                {},
                fmt::format("{} needed more than {} for this design", job.tool.program, *limit),
                "look for a loop that never ends, a module that contains itself, or a huge vector "
                "or array"});
  }
  JobResult result = attempt.result();
  if (result.ok && !cache.empty()) kept.keep(key, result);
  return result;
} catch (const InputError& error) {
  throw MissingTool("cannot run {}: {}", job.tool.program, error.what());
}

}  // namespace gamechip::hdl
