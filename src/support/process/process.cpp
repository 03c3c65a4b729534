#include "support/process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>
#include <system_error>

#include "support/computer_fault.hpp"
#include "support/process/descriptor.hpp"
#include "support/process/interrupt.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

/// All that a child does between fork() and exec(), where it may not allocate or lock.
class ChildSetup {
 public:
  ChildSetup(const Launch& launch, const Descriptor& null)
      : launch_(launch), program_(std::filesystem::absolute(launch.program)) {
    arguments_.push_back(program_.c_str());
    for (const std::string& argument : launch.arguments) arguments_.push_back(argument.c_str());
    arguments_.push_back(nullptr);
    if (launch.environment) {
      for (const std::string& entry : *launch.environment) environment_.push_back(entry.c_str());
      environment_.push_back(nullptr);
    }
    for (int stream = 0; stream <= STDERR_FILENO; ++stream)
      plan_.push_back({null.number(), stream});
    plan_.insert(plan_.end(), launch.descriptors.begin(), launch.descriptors.end());
    for (const Launch::Inherited& entry : plan_)
      first_free_ = std::max(first_free_, entry.theirs + 1);
  }

  /// Writes errno to `report` if the program does not start.
  [[noreturn]] void happen(int report) {
    report = fcntl(report, F_DUPFD_CLOEXEC, first_free_);
    setpgid(0, 0);
    if (launch_.tied_to_thread) prctl(PR_SET_PDEATHSIG, SIGKILL);
    restore_signals();
    if (place_descriptors() && set_limits() &&
        (launch_.folder.empty() || chdir(launch_.folder.c_str()) == 0)) {
      execve(program_.c_str(), const_cast<char* const*>(arguments_.data()),
             environment_.empty() ? environ : const_cast<char* const*>(environment_.data()));
    }
    const int error = errno;
    _exit(write(report, &error, sizeof error) < 0 ? 126 : 127);
  }

 private:
  static void restore_signals() {
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    for (const int number : {SIGPIPE, SIGXCPU, SIGXFSZ})
      static_cast<void>(std::signal(number, SIG_DFL));
  }

  /// First moves ours out of the way, since one may have the number that another is to get.
  bool place_descriptors() {
    close_range(0, ~0U, CLOSE_RANGE_CLOEXEC);
    for (Launch::Inherited& entry : plan_)
      entry.ours = fcntl(entry.ours, F_DUPFD_CLOEXEC, first_free_);
    return std::ranges::all_of(
        plan_, [](const Launch::Inherited& entry) { return dup2(entry.ours, entry.theirs) >= 0; });
  }

  bool set_limits() const {
    const auto lower = [](auto resource, rlim_t soft, rlim_t hard) {
      rlimit limit{};
      if (getrlimit(resource, &limit) != 0) return false;
      limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
      return setrlimit(resource, &limit) == 0;
    };
    const std::uint64_t cpu = launch_.cpu_seconds;
    const std::uint64_t memory = launch_.memory_bytes;
    const std::uint64_t file = launch_.file_bytes;
    // SIGXCPU comes a second before SIGKILL, and tells the cause.
    return lower(RLIMIT_CORE, 0, 0) && (cpu == 0 || lower(RLIMIT_CPU, cpu, cpu + 1)) &&
           (memory == 0 || lower(RLIMIT_AS, memory, memory)) &&
           (file == 0 || lower(RLIMIT_FSIZE, file, file));
  }

  const Launch& launch_;
  std::filesystem::path program_;
  std::vector<const char*> arguments_;
  std::vector<const char*> environment_;
  std::vector<Launch::Inherited> plan_;
  int first_free_ = 0;
};

ComputerFault cannot_start(const Launch& launch, int error) {
  return ComputerFault("cannot start {}: {}", printable(launch.program.string()),
                       std::generic_category().message(error));
}

/// A true pipe, because a program can open that again as /dev/stdout. It may do so only to write:
/// a tool that a design told to read its own log would wait for ever.
std::pair<Descriptor, Descriptor> pipe_for(const Launch& launch) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw cannot_start(launch, errno);
  fchmod(ends[1], S_IWUSR);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Duration to_duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

/// Waits a little for output. Returns whether any came, and closes the pipe at its end.
bool gather(Descriptor& pipe, std::string& output, int milliseconds) {
  pollfd watched{pipe.number(), POLLIN, 0};
  if (poll(&watched, 1, pipe ? milliseconds : 1) <= 0) return false;
  if (pipe.read_onto(output) > 0) return true;
  pipe.close();
  return false;
}

}  // namespace

std::string ProcessEnd::describe() const {
  return signal != 0 ? fmt::format("was ended by signal {}", signal)
                     : fmt::format("exited with status {}", status);
}

Process::Process(const Launch& launch) {
  const Descriptor null(open("/dev/null", O_RDWR | O_CLOEXEC));
  if (!null) throw cannot_start(launch, errno);
  ChildSetup setup(launch, null);
  auto [reports, report] = pipe_for(launch);

  id_ = fork();
  if (id_ < 0) throw cannot_start(launch, errno);
  if (id_ == 0) setup.happen(report.number());

  report.close();
  std::string bytes;
  int error = 0;
  if (reports.read_onto(bytes) == sizeof error) {
    std::memcpy(&error, bytes.data(), sizeof error);
    kill();
    throw cannot_start(launch, error);
  }
}

bool Process::has_ended() const {
  // It stays unreaped, so that its number cannot pass to a stranger before kill().
  siginfo_t info{};
  return end_ || waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Duration Process::cpu_time() const {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

ProcessEnd Process::kill() {
  if (end_) return *end_;
  ::kill(-id_, SIGKILL);
  ::kill(id_, SIGKILL);  // In case it has left its group.
  int status = 0;
  rusage usage{};
  while (wait4(id_, &status, 0, &usage) < 0 && errno == EINTR) continue;
  end_ = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .cpu_time = to_duration(usage.ru_utime) + to_duration(usage.ru_stime)};
  return *end_;
}

RunResult run_process(Launch launch, const RunLimits& limits) {
  auto [pipe, their_end] = pipe_for(launch);
  launch.descriptors.insert(launch.descriptors.begin(), {{their_end.number(), STDOUT_FILENO},
                                                         {their_end.number(), STDERR_FILENO}});
  launch.tied_to_thread = true;
  const auto start = std::chrono::steady_clock::now();
  Process process(launch);
  their_end.close();

  RunResult result;
  while (result.cut == RunResult::Cut::kNo) {
    const bool ended = process.has_ended();
    if (ended) process.kill();  // What it left running might write for ever.
    if (!gather(pipe, result.output, ended ? 0 : 50) && ended) break;

    if (result.output.size() > limits.output_bytes) {
      result.output.resize(limits.output_bytes);
      result.cut = RunResult::Cut::kOutput;
    } else if (InterruptWatch::requested() || limits.stop.stop_requested()) {
      result.cut = RunResult::Cut::kInterrupt;
    } else if (!ended && limits.wall_time &&
               std::chrono::steady_clock::now() - start > *limits.wall_time) {
      result.cut = RunResult::Cut::kTime;
    }
  }
  result.end = process.kill();
  return result;
}

}  // namespace gamechip
