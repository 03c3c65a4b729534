// When the oscillators and the PLLs have their edges.
#pragma once

#include <cstdint>
#include <vector>

#include "hdl/netlist/harness.hpp"
#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// Time is counted in units so small that every edge falls on one, so edges that coincide on the
/// FPGA coincide here. Every clock starts low, and those with no phase shift first rise together.
struct Clocks {
  struct Source {
    Bit bit = kZero;
    Bit enable = kOne;  ///< While it is 0 the clock does not rise.
    std::uint64_t period = 0;
    std::uint64_t first_rise = 0;
    std::uint64_t high_time = 0;
  };

  std::int64_t main_hz = 0;
  std::uint64_t steps_per_clock = 0;  ///< As in sim::Circuit. A step is about a nanosecond.
  std::uint64_t units_per_step = 0;
  std::vector<Source> sources;
};

/// `oscillators` has the bit of each of the harness's. Throws DesignError for a PLL that cannot
/// run.
Clocks find_clocks(const Netlist& netlist, const Harness& harness, const Bits& oscillators);

}  // namespace gamechip::hdl
