// Flip-flops gathered into words, which the passes of this folder rewrite.
#pragma once

#include <cstdint>
#include <vector>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// Up to a word of flip-flops or latches that share their clock and their asynchronous load.
struct FlipFlopWord {
  Bits q;
  Bits d;
  Bits loaded;
  std::uint64_t initial = 0;
  Netlist::Clock clock;  ///< It is constant for latches.
  Bit enable = kOne;     ///< Without it, an edge leaves the flip-flops as they are.
  Bits overrides;  ///< Resets and the like that set `enable`, but do not decide how often it steps.
  Bit load = kZero;  ///< While it is 1, they take `loaded` with no clock.
};

/// Takes the flip-flops out of the netlist.
std::vector<FlipFlopWord> take_flip_flop_words(Netlist& netlist);

}  // namespace gamechip::hdl
