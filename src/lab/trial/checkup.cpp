#include "lab/trial/checkup.hpp"

#include <algorithm>
#include <future>

namespace gamechip::lab {
namespace {

void append(hdl::Problems& problems, const hdl::Problems& more) {
  problems.insert(problems.end(), more.begin(), more.end());
}

/// Calls `play(checkup, design, maker)` if the design gets that far.
template <class Play>
Checkup examine(const hdl::Sources& sources, const ImportOptions& import, Play play) {
  Checkup checkup;
  try {
    const Design& design = checkup.design.emplace(import_design(sources, import));
    checkup.problems = design.warnings;
    hdl::Problems size_warnings;
    auto size = std::async(std::launch::async, [&] { return measure(design, size_warnings); });
    play(checkup, design, compile(design));
    checkup.size = size.get();
    append(checkup.problems, size_warnings);
  } catch (const hdl::DesignError& error) {
    append(checkup.problems, error.problems());
  }
  std::ranges::stable_sort(checkup.problems, {}, &hdl::Problem::severity);
  return checkup;
}

}  // namespace

Checkup check_design(const hdl::Sources& sources, const ImportOptions& import,
                     const TrialOptions& trial) {
  return examine(sources, import, [&](Checkup& checkup, const Design& design, const auto& make) {
    const Findings& findings = checkup.findings.emplace(run_trials(design, make, trial));
    append(checkup.problems, findings.problems);
    if (findings.forfeit) checkup.replay = replay_trial(design, make, *findings.forfeit);
  });
}

Checkup check_game(const hdl::Sources& sources, const ImportOptions& import, const Record& game) {
  return examine(sources, import, [&](Checkup& checkup, const Design& design, const auto& make) {
    const Replay& replay = checkup.replay.emplace(replay_trial(design, make, game));
    if (!replay.forfeited()) return;
    checkup.problems.push_back({"forfeit", design.place, "it forfeited the game: " + replay.rule});
  });
}

}  // namespace gamechip::lab
