// train_ppm FILE [SEED [ROUNDS [SAMPLES]]] writes a network for `best` in the form of weights.inc.

#include <iostream>
#include <span>

#include "games/ppm/trainer/training.hpp"
#include "support/console/command.hpp"
#include "support/files/atomic_file.hpp"

namespace gamechip::ppm {
namespace {

void run_trainer(std::span<char*> words) {
  const std::array<std::string, 4> names{"FILE", "SEED", "ROUNDS", "SAMPLES"};
  if (words.empty() || words.size() > names.size() || words.front()[0] == '-') {
    throw InputError("usage: train_ppm FILE [SEED [ROUNDS [SAMPLES]]]");
  }
  Arguments arguments;
  for (std::size_t i = 0; i < words.size(); ++i) arguments.add(names[i], words[i]);

  TrainingPlan plan;
  if (arguments.has("SEED")) plan.seed = arguments.number("SEED");
  if (arguments.has("ROUNDS")) plan.rounds = static_cast<int>(arguments.number("ROUNDS", 1, 1000));
  if (arguments.has("SAMPLES")) {
    plan.samples_per_round = static_cast<int>(arguments.number("SAMPLES", 1, 100'000));
  }

  AtomicFile file(arguments.text("FILE"));
  const auto network = train(plan, [&](int round, double error) {
    std::cerr << fmt::format("round {} of {}: mean squared error {:.5f}\n", round, plan.rounds,
                             error);
  });
  file.write(weights_source(*network, plan));
  file.commit();
}

}  // namespace
}  // namespace gamechip::ppm

int main(int argc, char** argv) try {
  gamechip::ppm::run_trainer(std::span(argv, argc).subspan(1));
} catch (const gamechip::Error& error) {
  std::cerr << "train_ppm: " << error.what() << '\n';
  return static_cast<int>(error.status());
}
