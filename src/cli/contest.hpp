// What `match` and `tournament` share: their options, and a run from the plan to the last file.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "arena/matches/results.hpp"
#include "support/console/command.hpp"

namespace gamechip::cli {

/// GAME, a command's own parameters, and then the shared options.
std::vector<Parameter> with_contest_options(std::vector<Parameter> own);

/// The plan for these players, with `games` games in each pairing unless --games is given.
Plan plan_contest(const Arguments& arguments, const Console& console,
                  const std::vector<std::string>& players, std::uint64_t games);

/// How a command words its results.
struct ContestSummary {
  std::string (*text)(const Plan&, const Results&);
  Json (*json)(const Plan&, const Results&);
};

/// An interrupted run reports and saves what it has, and fails.
ExitStatus run_contest(const Plan& plan, const Arguments& arguments, const Console& console,
                       const ContestSummary& summary);

}  // namespace gamechip::cli
