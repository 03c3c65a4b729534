// The Ppm strategies of the report, which look no further than the present digit.
#pragma once

#include <array>
#include <optional>

#include "games/ppm/view.hpp"
#include "support/random.hpp"

namespace gamechip::ppm {

/// One of the eight plays; never a skip.
Move random_play(Random& random);

/// PD0 to PD3 directly, then PD0 to PD3 adding, and so on.
Move round_robin(const View& view);

/// The first position from the left with an adjacency, else PD0 directly.
Move first_adjacent(const Situation& now);

/// The largest regular reward.
Move greedy(const Situation& now);

/// The course's machine player; docs/machines/ppm.md has its decision table.
Move course(const View& view);

/// By position, the code digits that have earned a code reward. This is all that `course` learns.
using DiscoveredCode = std::array<std::optional<int>, kCodePositions>;
DiscoveredCode discovered_code(std::span<const ScoredPlay> plays);

}  // namespace gamechip::ppm
