#include "games/checkers/engine/trainer/training.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "games/checkers/engine/evaluator.hpp"
#include "games/checkers/engine/trainer/descent.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/random_games.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

TrainingPlan small_plan(const test::ScratchFolder& folder, int rounds, int threads = 1) {
  return {.folder = folder.path(),
          .rounds = rounds,
          .games = 12,
          .nodes = 50,
          .window = 2,
          .steps = 10,
          .rate = 0.01F,
          .seed = 5,
          .threads = threads};
}

std::string trained(const TrainingPlan& plan) {
  return test::read_file(train(plan, [](const RoundReport& /*report*/) {}));
}

/// Samples that the material does not explain: the built-in network's opinions.
std::vector<Sample> opinions(int how_many) {
  Evaluator evaluate(*built_in_network());
  std::vector<Sample> samples;
  for (const Game& game : random_games(how_many)) {
    samples.emplace_back(game.position(),
                         prospect_of(static_cast<float>(evaluate(game.position())) / kMan));
  }
  return samples;
}

TEST(CheckersSamples, ReadAndWriteVersion1) {
  const auto path = test::source_path("tests/fixtures/checkers-v1.samples");
  const Position ending = parse_fen("W:W20,K6:B3,K27");
  const std::vector<Sample> samples = read_samples(path);
  EXPECT_THAT(samples, testing::ElementsAre(Sample(Position::start(), 0), Sample(ending, -0.5F)));
  EXPECT_EQ(samples.at(1).features(), Features::of(ending));
  EXPECT_EQ(samples.at(1).mover(), kWhite);
  EXPECT_EQ(serialize(samples), test::read_file(path));
}

TEST(CheckersDescent, SeesWhatTheEngineSees) {
  const auto model = to_model(*built_in_network());
  EXPECT_LT(descend(*model, *std::make_unique<Momentum>(), opinions(200), 0), 0.0005);
  EXPECT_TRUE(serialize(*to_network(*model)) == serialize(*built_in_network()));
}

TEST(CheckersDescent, LearnsTheSameOnEveryInstructionSet) {
  const std::vector<Sample> samples = opinions(64);
  std::string expected;
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    hwy::SetSupportedTargetsForTest(left & -left);
    const auto model = to_model(*untrained_network(Random(1)));
    const auto momentum = std::make_unique<Momentum>();
    const float before = descend(*model, *momentum, samples, 0);
    for (int step = 0; step < 60; ++step) descend(*model, *momentum, samples, 0.005F);
    EXPECT_LT(descend(*model, *momentum, samples, 0), before / 4);

    const std::string learned = serialize(*to_network(*model));
    if (expected.empty()) expected = learned;
    EXPECT_TRUE(learned == expected) << hwy::TargetName(left & -left);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(CheckersTraining, DependsOnTheSeedButNotOnThreadsOrInterruptions) {
  const test::ScratchFolder straight;
  const std::string expected = trained(small_plan(straight, 2));
  EXPECT_FALSE(expected == test::read_file(straight / "001.network"));

  const test::ScratchFolder interrupted;
  trained(small_plan(interrupted, 1, 3));
  std::vector<int> rounds;
  const auto last = train(small_plan(interrupted, 2, 3),
                          [&](const RoundReport& report) { rounds.push_back(report.round); });
  EXPECT_THAT(rounds, testing::ElementsAre(2));
  EXPECT_TRUE(test::read_file(last) == expected);

  std::filesystem::remove(last);  // As if it had been stopped after the games.
  EXPECT_TRUE(trained(small_plan(interrupted, 2)) == expected);

  const test::ScratchFolder elsewhere;
  TrainingPlan reseeded = small_plan(elsewhere, 2);
  ++reseeded.seed;
  EXPECT_FALSE(trained(reseeded) == expected);
}

TEST(CheckersTraining, RefusesDamagedSamples) {
  const test::ScratchFolder folder;
  trained(small_plan(folder, 1));
  std::filesystem::resize_file(folder / "001.samples", 200);
  EXPECT_THAT([&] { trained(small_plan(folder, 2)); },
              test::refuses<InputError>("001.samples: the file is damaged"));
}

}  // namespace
}  // namespace gamechip::checkers
