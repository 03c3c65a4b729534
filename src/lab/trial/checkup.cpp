#include "lab/trial/checkup.hpp"

#include <algorithm>
#include <future>

#include "lab/trial/trial_game.hpp"
#include "support/background.hpp"

namespace gamechip::lab {
namespace {

void append(hdl::Problems& problems, const hdl::Problems& more) {
  problems.insert(problems.end(), more.begin(), more.end());
}

std::optional<Lesson> lesson_of(const Machine& machine, const Findings& findings,
                                const std::optional<Exploration>& exploration) {
  std::optional<Record> game = findings.loss;
  if (exploration)
    game = exploration->first_mistake ? std::optional(exploration->first_mistake->record)
                                      : std::nullopt;
  if (!game) return std::nullopt;
  const std::optional<Mistake> mistake =
      worst_move(machine, *game, trial_game_of(machine, *game).seat);
  if (!mistake) return std::nullopt;
  Record before{game->game, game->setup, game->moves};
  before.moves.resize(mistake->move);
  return Lesson{*game, *mistake, describe_position(machine, before)};
}

/// Calls `play(checkup, design, maker)` if the design gets that far.
template <class Play>
Checkup examine(const hdl::Sources& sources, const ImportOptions& import, Play play) {
  Checkup checkup;
  try {
    const Design& design = checkup.design.emplace(import_design(sources, import));
    checkup.problems = design.warnings;
    hdl::Problems size_warnings;
    auto size = std::async(kInBackground, [&] { return measure(design, size_warnings); });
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
    Findings& findings = checkup.findings.emplace(run_trials(design, make, trial));
    checkup.exploration = explore(design, make, trial, findings);
    if (!findings.forfeit)
      checkup.lesson = lesson_of(*design.machine, findings, checkup.exploration);
    append(checkup.problems, findings.problems);
    if (!findings.forfeit) return;
    // A circuit that remembers its turns may do better when it joins a game.
    if (Replay replay = replay_trial(design, make, *findings.forfeit); replay.forfeited())
      checkup.replay = std::move(replay);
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
