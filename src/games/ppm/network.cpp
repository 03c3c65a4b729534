#include "games/ppm/network.hpp"

#include <limits>

namespace gamechip::ppm {
namespace {

static_assert(Network::kLargestWeight * kGroupSizes.size() <=
              std::numeric_limits<std::int16_t>::max());
static_assert(std::int64_t{Network::kLargestWeight} * Network::kLargestWeight * kGroupSizes.size() *
                  Network::kHidden <=
              std::numeric_limits<int>::max());

constexpr int kStepsPerLogit = 256;
constexpr int kLastStep = 12 * kStepsPerLogit;

constexpr auto kLogistic = [] {
  constexpr double kStepFactor = 1.0039138893383475;  // e^(1/256)
  std::array<float, 2 * kLastStep + 1> table{};
  double odds = 1;
  for (int step = 0; step <= kLastStep; ++step, odds *= kStepFactor) {
    table[kLastStep + step] = static_cast<float>(odds / (1 + odds));
    table[kLastStep - step] = static_cast<float>(1 / (1 + odds));
  }
  return table;
}();

float logistic_at(int step) {
  return kLogistic[kLastStep + std::clamp(step, -kLastStep, kLastStep)];
}

constexpr Network kTrained{
#include "games/ppm/weights.inc"
};

}  // namespace

float logistic(float log_odds) { return logistic_at(static_cast<int>(log_odds * kStepsPerLogit)); }

float Network::operator()(const Node& node) const {
  const ActiveInputs inputs = active_inputs(node);
  const Row& output = outputs[static_cast<int>(node.hasty)];
  int log_odds = 0;
  for (int unit = 0; unit < kHidden; ++unit) {
    std::int16_t sum = 0;
#pragma GCC unroll 16
    for (const int input : inputs) sum = static_cast<std::int16_t>(sum + rows[input][unit]);
    log_odds += std::max<std::int16_t>(sum, 0) * output[unit];
  }
  return 2 * logistic_at(log_odds / (kUnit * kUnit / kStepsPerLogit)) - 1;
}

const Network& trained_network() { return kTrained; }

}  // namespace gamechip::ppm
