// Counting move paths, which tests a move generator and measures its speed.
#pragma once

#include <cstdint>
#include <functional>

#include "games/checkers/position.hpp"

namespace gamechip::checkers {

/// The number of ways to play `depth` moves, ignoring draws. It remembers no positions, and counts
/// the last moves without playing them. Any thread may call `progress`, with a share from 0 to 1.
std::uint64_t perft(const Position& position, int depth, int threads = 1,
                    const std::function<void(double)>& progress = {});

}  // namespace gamechip::checkers
