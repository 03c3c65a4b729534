// Seeded inputs for a design about which only the ports are known.
#pragma once

#include <cstdint>
#include <span>

#include "hdl/differential/design.hpp"

namespace gamechip::hdl::differential {

/// Half of the new values are corner values. An input with a name such as `rst` or `aresetn` is
/// taken for a reset. It is inactive in the first clocks, so that initial values show, then active
/// for one clock, and seldom active after that.
Stimulus make_stimulus(std::span<const Port> inputs, int clocks, std::uint64_t seed);

}  // namespace gamechip::hdl::differential
