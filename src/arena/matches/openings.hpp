// The moves that the games of a match start from.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "arena/any_game.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip {

inline constexpr std::size_t kMostOpenings = 1'000'000;

/// Reads a file of records, a list with an opening on each line, or a table with a column headed
/// "moves" or "opening". Each opening is cut to `most_moves`. Throws an InputError that names the
/// line of one that cannot be played.
std::vector<Record> read_openings(LineReader& lines, const AnyGame& game,
                                  std::size_t most_moves = std::numeric_limits<std::size_t>::max());

/// So that a match with fewer pairs than openings still takes a fair sample.
void shuffle_openings(std::vector<Record>& openings, std::uint64_t seed);

}  // namespace gamechip
