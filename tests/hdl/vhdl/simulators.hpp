// Runs one VHDL design in GHDL's simulator, and in ours, by the same steps as a user's circuit.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hdl/vhdl/translate.hpp"

namespace gamechip::hdl::vhdl {

/// With no sandbox and no cache.
JobRunner plain_runner();

/// Simulates the entity `bench` of "bench.vhd". Returns the rest of each line that begins with "y
/// ".
std::vector<std::string> run_bench_in_ghdl(const Files& files);

Translation translate_here(std::span<const SourceFile> files, const std::string& top = "dut");

/// The output `y` in each clock, by both simulators.
struct Traces {
  std::vector<std::string> ghdl;
  std::vector<std::string> ours;
};

/// The entity `dut` has the inputs `clk`, `a` and `b` of four bits, which take every pair of
/// values, and `r` of 32 random bits. Its output `y` is `width` bits wide. GHDL's simulator runs
/// the `reference` instead, if there is one. Throws DesignError if the translation is refused.
Traces simulate_both(const std::string& vhdl, std::size_t width, int clocks = 256,
                     const std::optional<std::string>& reference = {});

/// Says how they first differ in these columns, or that GHDL knew too few bits to tell; empty if
/// they agree. A bit that GHDL has as 'U', 'X', 'Z' or '-' may be anything.
std::string difference(const Traces& traces, std::size_t first, std::size_t count);

}  // namespace gamechip::hdl::vhdl
