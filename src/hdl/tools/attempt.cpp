#include "hdl/tools/attempt.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "support/computer_fault.hpp"
#include "support/files/files.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/process/descriptor.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

/// A job's inputs on the disk, and its outputs as links to files in memory. Yosys does not notice
/// a write that fails, so a full disk would cut an output short without a word.
class JobFolder {
 public:
  explicit JobFolder(const Job& job) {
    for (const auto& [name, bytes] : job.inputs) {
      const Descriptor file(open((path() / name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
      if (!file || !file.write_all(bytes)) fail();
    }
    for (const std::string& name : job.outputs) {
      const Descriptor& file = outputs_[name] = file_in_memory("output", "");
      const int theirs =
          name == "stdout" ? STDOUT_FILENO : STDERR_FILENO + static_cast<int>(outputs_.size());
      if (!file || symlink(link_to(theirs).c_str(), (path() / name).c_str()) != 0) fail();
      descriptors_.push_back({file.number(), theirs});
    }
  }

  const std::filesystem::path& path() const { return folder_.path(); }
  const std::vector<Launch::Inherited>& descriptors() const { return descriptors_; }

  /// The programs that a tool starts hand their work on through this folder.
  void require_space(std::uint64_t bytes) const {
    std::error_code unknown;
    if (space(path(), unknown).available >= bytes) return;
    throw ComputerFault("the disk of {} has less than {} free; make room, or set TMPDIR",
                        printable(path().parent_path().string()), format_bytes(bytes));
  }

  Files outputs(std::uint64_t most_bytes) const {
    Files files;
    for (const auto& [name, file] : outputs_) {
      std::error_code absent;
      // Some linkers put a file of their own in the link's place.
      const bool is_replaced = is_regular_file(symlink_status(path() / name, absent));
      std::string bytes =
          read_bytes(is_replaced ? path() / name : link_to(file.number()), most_bytes);
      if (!bytes.empty()) files[name] = std::move(bytes);
    }
    return files;
  }

 private:
  static std::filesystem::path link_to(int descriptor) {
    return fmt::format("/proc/self/fd/{}", descriptor);
  }

  [[noreturn]] void fail() const {
    const std::string cause = last_system_error();
    throw ComputerFault("cannot write a temporary file in {}: {}",
                        printable(path().parent_path().string()), cause);
  }

  TemporaryFolder folder_;
  std::map<std::string, Descriptor> outputs_;
  std::vector<Launch::Inherited> descriptors_;
};

RunResult run_tool(const Job& job, const JobRunner& runner, const JobFolder& folder,
                   bool confined) {
  const std::filesystem::path program = job.tool.require();
  Launch launch{.program = program,
                .arguments = job.arguments,
                .folder = folder.path(),
                .environment = {{fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin",
                                             program.parent_path().string()),
                                 "LC_ALL=C", "TMPDIR=.", "CCACHE_DISABLE=1"}},
                .descriptors = folder.descriptors(),
                .cpu_seconds = runner.cpu_seconds,
                .memory_bytes = runner.memory_bytes,
                .file_bytes = runner.output_bytes};
  // A design answers only for processor time, which a busy computer does not use up.
  const Duration wall_time = std::chrono::seconds(60 + 20 * runner.cpu_seconds);
  RunResult run = run_process(confined ? in_sandbox(std::move(launch)) : std::move(launch),
                              {wall_time, runner.output_bytes, runner.stop});
  if (run.cut == RunResult::Cut::kInterrupt) throw Failure("interrupted");
  if (run.cut == RunResult::Cut::kTime) {
    throw ComputerFault("{} got too little processor time in {}; the computer may be overloaded",
                        job.tool.program, format_duration(wall_time));
  }
  return run;
}

bool says(const RunResult& run, std::string_view words) {
  return run.output.find(words) != std::string::npos;
}

/// The signal that ended the tool or, by the report of g++, its linker or Yosys, a program that the
/// tool had started; 0 if none did.
int fatal_signal(const Job& job, const RunResult& run) {
  // A tool that is cut off for its log has passed the limit on output.
  if (run.cut == RunResult::Cut::kOutput) return SIGXFSZ;
  if (signal_of(run.end) != 0 || !job.is_generated) return signal_of(run.end);
  for (int signal = 1; signal <= SIGSYS; ++signal) {
    if (says(run, fmt::format(": {} signal terminated program", sigdescr_np(signal))) ||
        says(run, fmt::format("terminated with signal {} ", signal)) ||
        says(run, fmt::format("failed: return code {}.", 128 + signal)))
      return signal;
  }
  return 0;
}

/// Bubblewrap, a shell or the loader failed before the tool could read anything.
bool never_started(const RunResult& run) {
  return run.output.starts_with("bwrap: ") || run.end.status == 126 || run.end.status == 127;
}

/// A tool that got less than its limits allow, under `ulimit` or with memory short, proves nothing.
void require_allowance(const Job& job, const JobRunner& runner) {
  const auto allows = [](auto resource, std::uint64_t amount) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_max >= amount;
  };
  const std::size_t bytes = std::max<std::size_t>(runner.memory_bytes, 1);
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  const bool has_memory =
      memory != MAP_FAILED && munmap(memory, bytes) == 0;  // NOLINT(performance-no-int-to-ptr)
  if (has_memory && allows(RLIMIT_CPU, runner.cpu_seconds) &&
      allows(RLIMIT_FSIZE, runner.output_bytes))
    return;
  throw ComputerFault(
      "{} failed, and the computer cannot give it {} of memory, {} s of processor time and {} in a "
      "file; see `ulimit -a`",
      job.tool.program, format_bytes(runner.memory_bytes), runner.cpu_seconds,
      format_bytes(runner.output_bytes));
}

std::optional<std::string> limit_passed(const Job& job, const JobRunner& runner,
                                        const RunResult& run) {
  const int signal = fatal_signal(job, run);
  if (signal == SIGXCPU) return fmt::format("{} s of processor time", runner.cpu_seconds);
  if (signal == SIGXFSZ) return format_bytes(runner.output_bytes) + " of output";
  if ((signal == SIGABRT && says(run, "std::bad_alloc")) ||
      (job.is_generated && (says(run, "out of memory") || says(run, "memory exhausted"))))
    return format_bytes(runner.memory_bytes) + " of memory";
  return std::nullopt;
}

}  // namespace

Attempt attempt(const Job& job, const JobRunner& runner, bool confined) {
  const JobFolder folder(job);
  const RunResult run = run_tool(job, runner, folder, confined);
  folder.require_space(std::min(runner.output_bytes, kPlayerLimits.output_bytes));

  Attempt made{{run.ok(), run.output, folder.outputs(runner.output_bytes)}};
  if (run.ok()) return made;

  throw_if_killed(job.tool.program, fatal_signal(job, run));
  if (never_started(run)) {
    throw ComputerFault("cannot start {}: {}", job.tool.program,
                        printable(split(run.output, '\n').front()));
  }
  // With status 1, a tool that reads a user's text has found a mistake in it.
  if (run.cut == RunResult::Cut::kNo && run.end.status == 1 && !job.is_generated) return made;
  require_allowance(job, runner);
  made.limit = limit_passed(job, runner, run);
  return made;
}

}  // namespace gamechip::hdl
