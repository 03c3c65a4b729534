#include "games/checkers/engine/evaluator.hpp"

namespace gamechip::checkers {
namespace {

int clamp_unit(int value) { return std::clamp(value, 0, kUnitOne); }

template <int Inputs, int Outputs, std::size_t Size>
std::array<int, Outputs> outputs_of(const Layer<Inputs, Outputs>& layer,
                                    const std::array<int, Size>& units) {
  std::array<int, Outputs> outputs = layer.biases;
  for (int input = 0; input < Inputs; ++input) {
    for (int output = 0; output < Outputs; ++output) {
      outputs[output] += units[input] * layer.weights[Layer<Inputs, Outputs>::place(input, output)];
    }
  }
  return outputs;
}

template <std::size_t Size>
std::array<int, Size> units_of(std::array<int, Size> outputs) {
  for (int& output : outputs) output = clamp_unit(output >> kWeightBits);
  return outputs;
}

}  // namespace

Score Evaluator::plain_kernel(const Network& network, State& state, const Position& position) {
  const Features features = Features::of(position);
  const auto change = [&](int input, int sign) {
    for (int view = 0; view < 2; ++view) {
      const Network::Sums& row = network.weights[view == 0 ? input : Features::turned(input)];
      Network::Sums& sums = state.sums[view];
      for (int i = 0; i < kSums; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + sign * row[i]);
    }
  };
  features.without(state.features).for_each([&](int input) { change(input, 1); });
  state.features.without(features).for_each([&](int input) { change(input, -1); });
  state.features = features;

  constexpr int kHalf = kSums / 2;
  std::array<int, kSums> products{};
  for (int half = 0; half < 2; ++half) {
    const Network::Sums& sums = state.sums[index_of(position.mover) ^ half];
    for (int i = 0; i < kHalf; ++i) {
      products[half * kHalf + i] = clamp_unit(sums[i]) * clamp_unit(sums[kHalf + i]) >> kUnitBits;
    }
  }

  const Network::Head& head = network.heads[features.phase()];
  const auto wide = units_of(outputs_of(head.wide, units_of(outputs_of(head.narrow, products))));
  return features.material(position.mover) + score_of_output(outputs_of(head.last, wide)[0]);
}

}  // namespace gamechip::checkers
