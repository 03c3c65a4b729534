// Plays pairs on many threads and hands them over in order. Whatever is counted, saved or decided
// therefore sees the same sequence for any number of threads.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "arena/matches/pair.hpp"

namespace gamechip {

struct Schedule {
  std::uint64_t first = 0;  ///< The pairs before this one have been played already.
  int threads = 1;
  bool keep_records = false;

  // No two calls of these overlap, and either ends the run by returning false.
  /// Takes the next pairs, on any thread.
  std::function<bool(std::span<const PlayedPair>)> take;
  /// Runs on the caller's thread, many times a second.
  std::function<bool()> watch;
};

/// An exception from a player or a callback ends the run, and is thrown again from here.
void play_in_order(const Plan& plan, const Schedule& schedule);

}  // namespace gamechip
