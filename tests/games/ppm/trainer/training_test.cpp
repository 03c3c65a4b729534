#include "games/ppm/trainer/training.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "testing/files.hpp"

namespace gamechip::ppm {
namespace {

std::uint32_t checksum(const Network& network) {
  std::uint32_t sum = 0;
  for (const Network::Row& row : network.rows) {
    for (const std::int16_t weight : row) sum = 31 * sum + weight;
  }
  return sum;
}

// The full run takes minutes, and this one goes through the same code. If its checksum changes,
// weights.inc no longer comes from the trainer: train again, then update the number.
TEST(PpmTraining, AShortRunLearnsAndGivesTheSameBitsEverywhere) {
  std::vector<double> errors;
  const auto network = train({.seed = 1, .rounds = 4, .samples_per_round = 500},
                             [&](int /*round*/, double error) { errors.push_back(error); });
  EXPECT_EQ(checksum(*network), 2272624436U);
  ASSERT_EQ(errors.size(), 4);
  EXPECT_LT(errors.back(), errors.front());
  EXPECT_GT((*network)({.mine = 200, .theirs = 50}), (*network)({.mine = 50, .theirs = 200}) + 0.5);
}

TEST(PpmTraining, TheWeightsFileReadsBackAndNamesTheDefaultPlan) {
  EXPECT_TRUE(weights_source(trained_network(), {}) ==
              test::read_file(test::source_path("src/games/ppm/weights.inc")));
}

}  // namespace
}  // namespace gamechip::ppm
