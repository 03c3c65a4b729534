// Compiled once for each instruction set. No sum runs across the lanes of a vector, so the order
// of the additions does not depend on how many there are.

#include "games/checkers/engine/trainer/descent.hpp"

#include <algorithm>
#include <vector>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/checkers/engine/trainer/descent.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace gamechip::checkers::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kNarrow>;
using Vector = hn::Vec<Floats>;

constexpr int kHalf = kSums / 2;
constexpr float kMeanKept = 0.9F;
constexpr float kSquareKept = 0.995F;
constexpr float kWeightDecay = 0.08F;
/// A larger error is mostly a shot that only a search can see, and pulls no harder than this one.
constexpr float kLargestPull = 0.12F;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Floats())); }
HWY_INLINE Vector splat(float value) { return hn::Set(Floats(), value); }
HWY_INLINE Vector load(const float& first) { return hn::Load(Floats(), &first); }
HWY_INLINE void store(Vector v, float& first) { hn::Store(v, Floats(), &first); }
HWY_INLINE Vector add_product(Vector sum, Vector a, Vector b) {
  return hn::Add(sum, hn::Mul(a, b));
}
HWY_INLINE Vector clamped(Vector v) { return hn::Clamp(v, splat(0), splat(1)); }
/// A clamped unit passes no slope back.
HWY_INLINE Vector if_free(Vector unit, Vector slope) {
  return hn::IfThenElseZero(hn::And(hn::Gt(unit, splat(0)), hn::Lt(unit, splat(1))), slope);
}

template <int Size>
HWY_INLINE void add_scaled(Row<Size>& sum, const Row<Size>& row, float factor) {
#pragma GCC unroll 16
  for (int i = 0; i < Size; i += lanes()) {
    store(add_product(load(sum[i]), load(row[i]), splat(factor)), sum[i]);
  }
}

template <int Size>
HWY_INLINE void add(Row<Size>& sum, const Row<Size>& row) {
#pragma GCC unroll 16
  for (int i = 0; i < Size; i += lanes()) store(hn::Add(load(sum[i]), load(row[i])), sum[i]);
}

/// A layer with its weights also laid out by input, which suits the way forward.
template <int Inputs, int Outputs>
class Stage {
 public:
  Stage(const FloatLayer<Inputs, Outputs>& layer, FloatLayer<Inputs, Outputs>& slope)
      : layer_(layer), slope_(slope) {
    for (int input = 0; input < Inputs; ++input) {
      for (int output = 0; output < Outputs; ++output) {
        by_input_[input][output] = layer.weights[output][input];
      }
    }
  }

  HWY_INLINE void forward(const Row<Inputs>& inputs, Row<Outputs>& units) const {
    for (int output = 0; output < Outputs; output += lanes()) {
      Vector a = load(layer_.biases[output]);
      Vector b = splat(0);
      Vector c = splat(0);
      Vector d = splat(0);
      for (int i = 0; i < Inputs; i += 4) {
        a = add_product(a, splat(inputs[i]), load(by_input_[i][output]));
        b = add_product(b, splat(inputs[i + 1]), load(by_input_[i + 1][output]));
        c = add_product(c, splat(inputs[i + 2]), load(by_input_[i + 2][output]));
        d = add_product(d, splat(inputs[i + 3]), load(by_input_[i + 3][output]));
      }
      store(clamped(hn::Add(hn::Add(a, b), hn::Add(c, d))), units[output]);
    }
  }

  /// From the error's slope at each unit, adds to that at each weight and gives that at each input.
  HWY_INLINE void backward(const Row<Inputs>& inputs, const Row<Outputs>& units,
                           const Row<Outputs>& at_units, Row<Inputs>& at_inputs) {
    std::uint64_t free = 0;
    for (int output = 0; output < Outputs; ++output) {
      free |= static_cast<std::uint64_t>(units[output] * (1 - units[output]) > 0) << output;
    }
    at_inputs = {};
    for (; free != 0; free &= free - 1) {
      const int output = std::countr_zero(free);
      slope_.biases[output] += at_units[output];
      add_scaled(slope_.weights[output], inputs, at_units[output]);
      add_scaled(at_inputs, layer_.weights[output], at_units[output]);
    }
  }

 private:
  std::array<Row<Outputs>, Inputs> by_input_;
  const FloatLayer<Inputs, Outputs>& layer_;
  FloatLayer<Inputs, Outputs>& slope_;
};

/// Finds the slope of the error for samples of one phase.
class Pass {
 public:
  Pass(const Model& model, Model& slope, int phase)
      : narrow_(model.heads[phase].narrow, slope.heads[phase].narrow),
        wide_(model.heads[phase].wide, slope.heads[phase].wide),
        model_(model),
        slope_(slope),
        phase_(phase) {}

  /// Returns the squared error.
  float learn(const Sample& sample) {
    list_inputs(sample);
    const Score material = sample.features().material(sample.mover());
    const float men = static_cast<float>(material) / kMan + forward();
    const float error = prospect_of(men) - sample.prospect();
    // The true slope has this to the power of 1.5, and would hardly mend a gross misjudgement.
    backward(std::clamp(error, -kLargestPull, kLargestPull) / (men * men + 1));
    return error * error;
  }

 private:
  HWY_INLINE void list_inputs(const Sample& sample) {
    const int first = index_of(sample.mover());
    input_count_ = 0;
    sample.features().for_each([&](int input) {
      inputs_[first][input_count_] = input;
      inputs_[1 - first][input_count_++] = Features::turned(input);
    });
  }

  HWY_INLINE void sum_inputs(int view) {
    for (int i = 0; i < kSums; i += 4 * lanes()) {
      Vector a = load(model_.biases[i]);
      Vector b = load(model_.biases[i + lanes()]);
      Vector c = load(model_.biases[i + 2 * lanes()]);
      Vector d = load(model_.biases[i + 3 * lanes()]);
      for (int n = 0; n < input_count_; ++n) {
        const Row<kSums>& row = model_.weights[inputs_[view][n]];
        a = hn::Add(a, load(row[i]));
        b = hn::Add(b, load(row[i + lanes()]));
        c = hn::Add(c, load(row[i + 2 * lanes()]));
        d = hn::Add(d, load(row[i + 3 * lanes()]));
      }
      store(clamped(a), sums_[view][i]);
      store(clamped(b), sums_[view][i + lanes()]);
      store(clamped(c), sums_[view][i + 2 * lanes()]);
      store(clamped(d), sums_[view][i + 3 * lanes()]);
    }
  }

  HWY_INLINE float forward() {
    for (int view = 0; view < 2; ++view) {
      sum_inputs(view);
      for (int i = 0; i < kHalf; i += lanes()) {
        store(hn::Mul(load(sums_[view][i]), load(sums_[view][kHalf + i])),
              products_[view * kHalf + i]);
      }
    }
    narrow_.forward(products_, narrow_units_);
    wide_.forward(narrow_units_, wide_units_);
    const FloatLayer<kWide, 1>& last = model_.heads[phase_].last;
    float output = last.biases[0];
    for (int i = 0; i < kWide; ++i) output += wide_units_[i] * last.weights[0][i];
    return output;
  }

  HWY_INLINE void backward(float at_output) {
    slope_.heads[phase_].last.biases[0] += at_output;
    add_scaled(slope_.heads[phase_].last.weights[0], wide_units_, at_output);
    Row<kWide> at_wide{};
    add_scaled(at_wide, model_.heads[phase_].last.weights[0], at_output);
    Row<kNarrow> at_narrow;
    wide_.backward(narrow_units_, wide_units_, at_wide, at_narrow);
    Row<kSums> at_products;
    narrow_.backward(products_, narrow_units_, at_narrow, at_products);

    for (int view = 0; view < 2; ++view) {
      Row<kSums> at_sums;
      for (int i = 0; i < kHalf; i += lanes()) {
        const Vector slope = load(at_products[view * kHalf + i]);
        const Vector a = load(sums_[view][i]);
        const Vector b = load(sums_[view][kHalf + i]);
        store(if_free(a, hn::Mul(slope, b)), at_sums[i]);
        store(if_free(b, hn::Mul(slope, a)), at_sums[kHalf + i]);
      }
      add(slope_.biases, at_sums);
      for (int n = 0; n < input_count_; ++n) add(slope_.weights[inputs_[view][n]], at_sums);
    }
  }

  Stage<kSums, kNarrow> narrow_;
  Stage<kNarrow, kWide> wide_;
  std::array<Row<kSums>, 2> sums_;  // Clamped; the mover's view first.
  Row<kSums> products_;
  Row<kNarrow> narrow_units_;
  Row<kWide> wide_units_;
  std::array<std::array<int, 2 * kSquares>, 2> inputs_;
  const Model& model_;
  Model& slope_;
  int phase_;
  int input_count_ = 0;
};

/// Adam's step for one part of a model, which `part` picks out.
template <class Part>
void adjust(Model& model, Momentum& momentum, float rate, float largest, const Part& part) {
  constexpr float kTiny = 1e-12F;  // Also keeps out the denormal numbers, which are slow.
  auto& weights = part(model);
  auto& slopes = part(momentum.slope);
  auto& means = part(momentum.mean);
  auto& squares = part(momentum.square);
  const float step = rate * std::sqrt(momentum.square_weight);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const float slope = slopes[i] + kTiny;
    slopes[i] = 0;
    means[i] = kMeanKept * means[i] + (1 - kMeanKept) * slope;
    squares[i] = kSquareKept * squares[i] + (1 - kSquareKept) * slope * slope;
    const float moved =
        weights[i] * (1 - rate * kWeightDecay) - step * means[i] / (std::sqrt(squares[i]) + 1e-5F);
    weights[i] = std::min(std::max(moved, -largest), largest);
  }
}

template <class Part>
void adjust_layer(Model& model, Momentum& momentum, float rate, const Part& layer) {
  for (std::size_t row = 0; row < layer(model).weights.size(); ++row) {
    adjust(model, momentum, rate, kLargestFloatWeight,
           [&](Model& any) -> auto& { return layer(any).weights[row]; });
  }
  adjust(model, momentum, rate, kLargestFloatWeight,
         [&](Model& any) -> auto& { return layer(any).biases; });
}

float descend_here(Model& model, Momentum& momentum, std::span<const Sample> batch, float rate) {
  // A phase at a time, so that its weights stay in the cache.
  std::array<std::vector<Sample>, kPhases> by_phase;
  for (const Sample& sample : batch) by_phase[sample.features().phase()].push_back(sample);
  float error = 0;
  for (int phase = 0; phase < kPhases; ++phase) {
    Pass pass(model, momentum.slope, phase);
    for (const Sample& sample : by_phase[phase]) error += pass.learn(sample);
  }

  momentum.square_weight = kSquareKept * momentum.square_weight + (1 - kSquareKept);
  for (int input = 0; input < kInputs; ++input) {
    adjust(model, momentum, rate, kLargestFloatSumWeight,
           [&](Model& any) -> auto& { return any.weights[input]; });
  }
  adjust(model, momentum, rate, kLargestFloatSumWeight,
         [](Model& any) -> auto& { return any.biases; });
  for (int phase = 0; phase < kPhases; ++phase) {
    adjust_layer(model, momentum, rate,
                 [&](Model& any) -> auto& { return any.heads[phase].narrow; });
    adjust_layer(model, momentum, rate, [&](Model& any) -> auto& { return any.heads[phase].wide; });
    adjust_layer(model, momentum, rate, [&](Model& any) -> auto& { return any.heads[phase].last; });
  }
  return error / static_cast<float>(batch.size());
}

}  // namespace gamechip::checkers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace gamechip::checkers {

HWY_EXPORT(descend_here);

float descend(Model& model, Momentum& momentum, std::span<const Sample> batch, float rate) {
  return HWY_DYNAMIC_DISPATCH(descend_here)(model, momentum, batch, rate);
}

}  // namespace gamechip::checkers

#endif
