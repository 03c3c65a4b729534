// Runs a student's own test bench in Icarus or GHDL. docs/projects/test-benches.md is its manual.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "hdl/sources.hpp"
#include "hdl/tools/job_runner.hpp"
#include "support/duration.hpp"
#include "testbench/dump.hpp"

namespace gamechip::testbench {

struct Options {
  std::string top;               ///< Without one, the module that has no ports.
  std::optional<Duration> time;  ///< Of simulation, at most.
  hdl::JobRunner runner;
};

struct Run {
  enum class End : std::uint8_t {
    kByItself,
    kAtTime,   ///< It was stopped at Options::time.
    kEndless,  ///< It has nothing that could end it, so only its start was run.
    kAtLimit,  ///< It passed a limit before it came to its end.
  };

  std::string top;
  std::string transcript;  ///< What it printed, safe for a terminal.
  std::size_t errors = 0;  ///< That it reported.
  End end = End::kByItself;
  std::string limit;  ///< Such as "60 s of processor time".
  std::shared_ptr<const std::string> vcd;
  Dump dump;  ///< It points into `vcd`.

  bool ok() const { return errors == 0 && end != End::kAtLimit; }
  /// A sentence or two on how it ended.
  std::string summary() const;
};

/// Throws DesignError if there is no bench or it does not compile, MissingTool, ComputerFault, or
/// Failure if it is stopped.
Run run_bench(const hdl::Sources& sources, const Options& options);

}  // namespace gamechip::testbench
