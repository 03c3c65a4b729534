// Runs a match or a tournament.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "arena/matches/results.hpp"

namespace gamechip {

/// How a plan is carried out. None of it changes the games. No two calls of the callbacks overlap.
struct RunOptions {
  int threads = 1;
  /// Keeps the run's progress, and is resumed from if it has any.
  std::optional<std::filesystem::path> journal;
  /// Gets every game once, in order, including those from the journal.
  std::function<void(const Record&)> save;
  /// Is told how far the journal went, if it held any game.
  std::function<void(const Results&)> resumed;
  /// Is called many times a second, and stops the run by returning false.
  std::function<bool(const Results&)> watch;
};

/// The plan needs two entrants or more. Throws whatever a player throws, but for a Forfeit.
Results run_tournament(const Plan& plan, const RunOptions& options = {});

}  // namespace gamechip
