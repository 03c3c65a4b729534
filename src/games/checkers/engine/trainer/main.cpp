// train_checkers FOLDER [--OPTION VALUE]... trains a network for `best`; see docs/checkers/best.md.

#include <iostream>
#include <span>

#include "games/checkers/engine/trainer/training.hpp"
#include "support/console/command.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

constexpr std::string_view kUsage =
    "usage: train_checkers FOLDER [--rounds N] [--games N] [--nodes N] [--window N] [--steps N] "
    "[--rate MILLIONTHS] [--seed N] [--threads N] [--tables DIR]";

Arguments parse_options(std::span<char*> words) {
  Arguments arguments;
  for (; !words.empty(); words = words.subspan(2)) {
    const std::string name = words[0];
    if (words.size() < 2 || kUsage.find(fmt::format("[{} ", name)) == std::string_view::npos) {
      throw InputError("{} is not an option with a value\n{}", quote(name), kUsage);
    }
    arguments.add(name, words[1]);
  }
  return arguments;
}

TrainingPlan plan_of(std::span<char*> words) {
  if (words.empty() || words.front()[0] == '-') throw InputError("{}", kUsage);
  const Arguments arguments = parse_options(words.subspan(1));
  const auto number = [&](std::string_view name, int fallback, std::uint64_t most) {
    return arguments.has(name) ? static_cast<int>(arguments.number(name, 1, most)) : fallback;
  };
  return {.folder = words.front(),
          .rounds = number("--rounds", 20, 999),
          .games = number("--games", 12'000, 1'000'000),
          .nodes = static_cast<std::uint64_t>(number("--nodes", 650, 1'000'000'000)),
          .window = number("--window", 18, 999),
          .steps = number("--steps", 6000, 1'000'000'000),
          .rate = static_cast<float>(number("--rate", 3000, 100'000)) / 1e6F,
          .seed = arguments.has("--seed") ? arguments.seed() : 0,
          .threads = arguments.threads(),
          .tables = endgame::open_tables(arguments.has("--tables") ? arguments.text("--tables")
                                                                   : "none")};
}

void run_trainer(std::span<char*> words) {
  const TrainingPlan plan = plan_of(words);
  const std::filesystem::path network = train(plan, [&](const RoundReport& report) {
    std::cerr << fmt::format("round {} of {}: {} new samples; error {:.5f} before, {:.5f} after\n",
                             report.round, plan.rounds, report.samples, report.error_before,
                             report.error_after);
  });
  std::cout << network.string() << '\n';
}

}  // namespace
}  // namespace gamechip::checkers

int main(int argc, char** argv) try {
  gamechip::checkers::run_trainer(std::span(argv, argc).subspan(1));
} catch (const gamechip::Error& error) {
  std::cerr << "train_checkers: " << error.what() << '\n';
  return static_cast<int>(error.status());
}
