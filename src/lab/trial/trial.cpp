#include "lab/trial/trial.hpp"

#include <algorithm>
#include <utility>

#include "lab/trial/survivors.hpp"

namespace gamechip::lab {
namespace {

/// The forfeits among some games.
struct ForfeitCount {
  std::size_t count = 0;
  std::optional<Record> shortest;

  void add(const Record& record) {
    ++count;
    if (!shortest || record.moves.size() < shortest->moves.size()) shortest = record;
  }

  std::string describe(std::size_t games) const {
    return fmt::format("it forfeited {} of {}: {}", count, count_of(games, "game"),
                       shortest ? ending_of(*shortest).reason : "");
  }
};

/// Plays as in a match, and returns the games that were not forfeited.
std::vector<PlayedTrialGame> play_from_power_on(const Design& design, const CircuitMaker& make,
                                                const TrialOptions& options, Findings& findings) {
  findings.scores = {{"random"}, {Settings(design.machine->settings()).get("player")}};
  TrialPlayer player(*design.machine, make);
  std::vector<PlayedTrialGame> finished;
  ForfeitCount forfeits;
  for (std::size_t& game = findings.games;
       game < options.games && player.account().spent < options.clocks; ++game) {
    Findings::Score& score = findings.scores[game / 2 % findings.scores.size()];
    const TrialGame trial_game{score.opponent, game % 2 == 0 ? Seat::kFirst : Seat::kSecond,
                               static_cast<std::uint32_t>(Random(options.seed, game)())};
    Record record = player.play(trial_game);

    const Result result = ending_of(record).result;
    if (result == Result::kDraw) {
      ++score.draws;
    } else {
      ++(result == win_for(trial_game.seat) ? score.wins : score.losses);
    }
    if (is_forfeit(record)) {
      forfeits.add(record);
    } else {
      finished.push_back({trial_game, std::move(record)});
    }
  }

  findings.longest_wait = player.account().longest_wait;
  if (forfeits.count > 0) {
    findings.problems.push_back({"forfeit", design.place, forfeits.describe(findings.games)});
    findings.forfeit = std::move(forfeits.shortest);
  }
  return finished;
}

void play_with_sparse_tick(const Design& design, const CircuitMaker& make,
                           const TrialOptions& options,
                           std::span<const PlayedTrialGame> trial_games, Findings& findings) {
  TrialPlayer player(*design.machine, make, {.clocks_per_tick = kSparseTick});
  ForfeitCount forfeits;
  std::string difference;
  std::size_t games = 0;
  for (; games < trial_games.size() && player.account().spent < kSparseTick * options.clocks;
       ++games) {
    const Record& usual = trial_games[games].record;
    const Record record = player.play(trial_games[games].trial_game);
    if (is_forfeit(record)) {
      forfeits.add(record);
    } else if (difference.empty() && !same_game(record, usual)) {
      difference =
          describe_parting(record, "with a sparse `tick`, as on the board", usual, "in a match");
    }
  }

  const std::string fix =
      "let every register of one state machine wait for `tick`, or none of them; and hold a "
      "decision until `my_turn` falls";
  if (forfeits.count > 0) {
    findings.problems.push_back(
        {"sparse-tick", design.place,
         "with a sparse `tick`, as on the board, " + forfeits.describe(games), fix});
    if (!findings.forfeit) findings.forfeit = std::move(forfeits.shortest);
  } else if (!difference.empty()) {
    findings.problems.push_back({"tick-dependent", design.place,
                                 "its play depends on the pace: " + difference, fix,
                                 hdl::Problem::Severity::kWarning});
  }
}

}  // namespace

Findings run_trials(const Design& design, const CircuitMaker& make, const TrialOptions& options) {
  Findings findings;
  const std::vector<PlayedTrialGame> finished = play_from_power_on(design, make, options, findings);
  play_with_sparse_tick(design, make, options, finished, findings);
  std::ranges::move(find_survivors(design, make, finished), std::back_inserter(findings.problems));
  return findings;
}

}  // namespace gamechip::lab
