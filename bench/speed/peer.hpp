// Builds and runs a design in Verilator, with a bare loop and no devices.
#pragma once

#include <optional>

#include "hdl/schedule/clocks.hpp"
#include "hdl/tools/job.hpp"
#include "trial.hpp"

namespace gamechip::bench {

struct PeerRun {
  Duration cpu_time{};
  Outcome outcome;
};

/// `files` has bench.sv as netlist_verilog.hpp describes it, and whatever that needs. Throws
/// Failure if Verilator cannot build or run it.
PeerRun run_in_verilator(const hdl::Files& files, const hdl::Harness& harness,
                         const hdl::Clocks& clocks, const std::vector<Input>& inputs,
                         std::uint64_t steps);

}  // namespace gamechip::bench
