// Learns the evaluation of `best` by self-play, from the rules alone.
//
// The network is asked what a position is worth before its three digits are known. So each sample
// is a position from self-play, and the mean value that the search finds for it over new digits
// with the network so far: fitted value iteration, three moves at a step.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "games/ppm/network.hpp"

namespace gamechip::ppm {

/// The defaults give the network in weights.inc.
struct TrainingPlan {
  std::uint64_t seed = 1;
  int rounds = 100;
  int samples_per_round = 25'000;
};

/// The same plan gives the same network, bit for bit. `report` hears of each round, with the mean
/// squared error in the winning chance on that round's samples before they were learned.
std::unique_ptr<Network> train(const TrainingPlan& plan,
                               const std::function<void(int round, double error)>& report);

/// The text of weights.inc.
std::string weights_source(const Network& network, const TrainingPlan& plan);

}  // namespace gamechip::ppm
