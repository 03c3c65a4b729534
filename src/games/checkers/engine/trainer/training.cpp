#include "games/checkers/engine/trainer/training.hpp"

#include <algorithm>

#include "games/checkers/engine/trainer/descent.hpp"
#include "games/checkers/engine/trainer/self_play.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"

namespace gamechip::checkers {
namespace {

std::filesystem::path file_of(const TrainingPlan& plan, int round, std::string_view kind) {
  return plan.folder / fmt::format("{:03}.{}", round, kind);
}

/// The mean squared error on samples drawn at random.
double error_of(const Network& network, std::span<const Sample> samples, Random random) {
  constexpr std::size_t kMostSamples = 100'000;
  std::vector<Sample> drawn(std::min(samples.size(), kMostSamples));
  for (Sample& sample : drawn) sample = samples[random.below(samples.size())];
  return descend(*to_model(network), *std::make_unique<Momentum>(), drawn, 0);
}

std::shared_ptr<const Network> fit(const Network& start, std::span<const Sample> samples,
                                   const TrainingPlan& plan, Random random) {
  constexpr float kWarmUpSteps = 100;
  const auto model = to_model(start);
  const auto momentum = std::make_unique<Momentum>();
  std::vector<Sample> batch(kBatchSize);
  for (int step = 0; step < plan.steps; ++step) {
    for (Sample& sample : batch) sample = samples[random.below(samples.size())];
    const float rising = static_cast<float>(step + 1) / kWarmUpSteps;
    const float falling = 1 - static_cast<float>(step) / static_cast<float>(plan.steps);
    descend(*model, *momentum, batch, plan.rate * std::min(rising, falling));
  }
  return to_network(*model);
}

RoundReport play_round(const TrainingPlan& plan, int round) {
  Random random(plan.seed, round);
  const auto network = read_network(file_of(plan, round - 1, "network"));
  const SelfPlay games{network, plan.tables, plan.games, plan.nodes, random(), plan.threads};
  const std::filesystem::path samples_file = file_of(plan, round, "samples");
  if (!exists(samples_file)) write_atomically(samples_file, serialize(play_games(games)));

  std::vector<Sample> samples = read_samples(samples_file);
  RoundReport report{round, samples.size(), error_of(*network, samples, random), 0};
  for (int earlier = round - 1; earlier > std::max(round - plan.window, 0); --earlier) {
    const std::vector<Sample> more = read_samples(file_of(plan, earlier, "samples"));
    samples.insert(samples.end(), more.begin(), more.end());
  }

  const auto next = fit(*network, samples, plan, random);
  write_atomically(file_of(plan, round, "network"), serialize(*next));
  report.error_after = error_of(*next, samples, random);
  return report;
}

}  // namespace

std::filesystem::path train(const TrainingPlan& plan,
                            const std::function<void(const RoundReport&)>& report) {
  make_folder(plan.folder);
  int done = plan.rounds;
  while (done >= 0 && !exists(file_of(plan, done, "network"))) --done;
  if (done < 0) {
    done = 0;
    write_atomically(file_of(plan, 0, "network"), serialize(*untrained_network(Random(plan.seed))));
  }
  for (int round = done + 1; round <= plan.rounds; ++round) report(play_round(plan, round));
  return file_of(plan, plan.rounds, "network");
}

}  // namespace gamechip::checkers
