// How a register changes by itself, as a counter or a divider does.
//
// These are guesses from the shape of the logic. They decide the speed, and never a result.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "hdl/schedule/flip_flop_word.hpp"

namespace gamechip::hdl {

struct Feedback {
  enum class Motion : std::uint8_t { kNone, kUp, kDown, kToggle, kScramble };

  Motion motion = Motion::kNone;
  std::uint64_t step = 1;
  /// The bits from this one upward stay 0, since the count wraps before it reaches them.
  std::size_t moving_bits = 0;
  /// It stops at a count of its own, and nothing starts it again, as in a power-on reset.
  bool runs_once = false;
  /// The signals from outside that decide, through simple gates, whether the register holds.
  std::set<Bit> conditions;

  bool counts() const { return motion == Motion::kUp || motion == Motion::kDown; }
};

/// For each word.
std::vector<Feedback> find_feedback(const Netlist& netlist, std::span<const FlipFlopWord> words);

}  // namespace gamechip::hdl
