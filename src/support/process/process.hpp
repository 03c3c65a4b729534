// Other programs, run within limits and never through a shell.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "support/duration.hpp"

namespace gamechip {

/// What to start. The limits hold for each of its own children too, and 0 means none.
struct Launch {
  /// One of our descriptors, and the number under which the child has it.
  struct Inherited {
    int ours;
    int theirs;
  };

  std::filesystem::path program;  ///< A path; see support/process/tool.hpp.
  std::vector<std::string> arguments;
  std::filesystem::path folder;                         ///< Where it runs; ours if empty.
  std::optional<std::vector<std::string>> environment;  ///< As "NAME=value"; ours if there is none.
  std::vector<Inherited> descriptors;  ///< It gets no others, but for /dev/null as 0, 1 and 2.
  std::uint64_t cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;  ///< Of address space.
  std::uint64_t file_bytes = 0;    ///< The largest file that it may write.
  /// Whether it is killed when the thread that started it ends, even by a signal.
  bool tied_to_thread = false;
};

struct ProcessEnd {
  int status = 0;  ///< What it exited with, if `signal` is 0.
  int signal = 0;
  Duration cpu_time{};  ///< With the children that it waited for.

  bool ok() const { return status == 0 && signal == 0; }
  /// "exited with status 1", "was ended by signal 11".
  std::string describe() const;
};

/// A child in a process group of its own, all of which is killed along with the object.
class Process {
 public:
  /// Throws ComputerFault if it cannot be started.
  explicit Process(const Launch& launch);
  ~Process() { kill(); }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }

  /// Whether it has ended, without waiting.
  bool has_ended() const;
  /// The processor time that it has used so far, without its children's.
  Duration cpu_time() const;
  /// Ends it unless it has ended, and what it has left running. Says how it ended.
  ProcessEnd kill();

 private:
  pid_t id_ = 0;
  std::optional<ProcessEnd> end_;
};

struct RunLimits {
  std::optional<Duration> wall_time;
  std::size_t output_bytes = 16 << 20;
  std::stop_token stop;
};

struct RunResult {
  /// Why we ended it, if we did. It is interrupted when an InterruptWatch or `stop` says so.
  enum class Cut : std::uint8_t { kNo, kTime, kOutput, kInterrupt };

  ProcessEnd end;
  Cut cut = Cut::kNo;
  std::string output;  ///< Standard output and error, but for one that `descriptors` gives it.

  bool ok() const { return cut == Cut::kNo && end.ok(); }
};

/// Runs a program to its end. Throws ComputerFault if it cannot be started.
RunResult run_process(Launch launch, const RunLimits& limits = {});

}  // namespace gamechip
