// Evaluator::plain_kernel again, compiled for each instruction set and chosen at run time.

#include <cstring>
#include <span>
#include <utility>

#include "games/checkers/engine/evaluator.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/checkers/engine/evaluator_vectors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace gamechip::checkers::HWY_NAMESPACE {

// Vectors whose size is not known until run time cannot be kept in arrays.
#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SVE_256 || \
    HWY_TARGET == HWY_SVE2_128

Evaluator::Kernel evaluation_kernel() { return Evaluator::plain_kernel; }

#else

namespace hn = hwy::HWY_NAMESPACE;
using Longs = hn::CappedTag<std::int32_t, kNarrow>;
using Shorts = hn::Repartition<std::int16_t, Longs>;

template <std::size_t Size>
struct alignas(64) Units : std::array<std::int16_t, Size> {};

constexpr int kHalf = kSums / 2;

/// The inputs that have come on and gone off, in pairs, since that is how pieces move.
class Changes {
 public:
  struct Rows {
    const std::int16_t* on;
    const std::int16_t* off;
  };

  HWY_INLINE Changes(const Network& network, Features before, Features now) {
    Features on = now.without(before);
    Features off = before.without(now);
    for (; !on.empty() || !off.empty(); ++size_) {
      const int came = on.take_first();
      const int gone = off.take_first();
      rows_[0][size_] = {row_of(network, came), row_of(network, gone)};
      rows_[1][size_] = {row_of(network, Features::turned(came)),
                         row_of(network, Features::turned(gone))};
    }
  }

  std::span<const Rows> in_view(int view) const { return {rows_[view].data(), size_}; }

 private:
  static const std::int16_t* row_of(const Network& network, int input) {
    alignas(64) static constexpr Network::Sums kNothing{};
    return (input < kInputs ? network.weights[input] : kNothing).data();
  }

  std::array<std::array<Rows, kSquares>, 2> rows_;
  std::size_t size_ = 0;
};

HWY_INLINE hn::Vec<Shorts> product_of(hn::Vec<Shorts> a, hn::Vec<Shorts> b) {
  const auto unit = [](hn::Vec<Shorts> sum) HWY_ATTR {
    return hn::Clamp(sum, hn::Zero(Shorts()), hn::Set(Shorts(), kUnitOne));
  };
  // The high half of a product has lost 16 bits, which is more than it should.
  static_assert(4 + 3 == 16 - kUnitBits);
  return hn::MulHigh(hn::ShiftLeft<4>(unit(a)), hn::ShiftLeft<3>(unit(b)));
}

/// A bit for each pair of neighbouring units.
HWY_INLINE std::uint64_t nonzero_pairs(hn::Vec<Shorts> units) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Longs(), hn::Gt(hn::BitCast(Longs(), units), hn::Zero(Longs())), bytes.data());
  return bytes[0] | bytes[1] << 8;  // To read all eight at once would stall the processor.
}

/// Brings one view's sums up to date and multiplies their halves, as many at a time as fit in the
/// registers. Returns a bit for each pair of neighbouring products that are not both zero.
HWY_INLINE std::uint64_t update_view(std::span<const Changes::Rows> changes, Network::Sums& sums,
                                     std::int16_t* products) {
  const Shorts d;
  constexpr int kLanes = hn::MaxLanes(d);
  constexpr int kVectors = 4;
  std::uint64_t live = 0;
#pragma GCC unroll 2
  for (int start = 0; start < kHalf; start += kVectors * kLanes) {
    const auto place = [start](int vector) {
      return start + vector / 2 * kLanes + vector % 2 * kHalf;
    };
    std::array<hn::Vec<Shorts>, 2 * kVectors> held;
    for (int v = 0; v < 2 * kVectors; ++v) held[v] = hn::Load(d, &sums[place(v)]);
    for (const auto& [on, off] : changes) {
      for (int v = 0; v < 2 * kVectors; ++v) {
        held[v] =
            hn::Sub(hn::Add(held[v], hn::Load(d, on + place(v))), hn::Load(d, off + place(v)));
      }
    }
    for (int v = 0; v < 2 * kVectors; ++v) hn::Store(held[v], d, &sums[place(v)]);

    for (int v = 0; v < 2 * kVectors; v += 2) {
      const auto product = product_of(held[v], held[v + 1]);
      hn::Store(product, d, products + place(v));
      live |= nonzero_pairs(product) << place(v) / 2;
    }
  }
  return live;
}

/// The sums of a layer's outputs, as its inputs are added.
template <int Inputs, int Outputs>
class Totals {
 public:
  HWY_INLINE explicit Totals(const Layer<Inputs, Outputs>& layer) : layer_(layer) {
    for (int v = 0; v < kVectors; ++v) sums_[v] = hn::Load(Longs(), &layer.biases[v * kLanes]);
  }

  /// Adds the part that the inputs 2 * `pair` and the next have in every output.
  HWY_INLINE void add_pair(const Units<Inputs>& inputs, std::size_t pair) {
    std::int32_t both = 0;
    std::memcpy(&both, &inputs[2 * pair], sizeof both);
    const auto factors = hn::BitCast(Shorts(), hn::Set(Longs(), both));
    for (int v = 0; v < kVectors; ++v) {
      const auto weights = hn::Load(Shorts(), &layer_.weights[2 * (pair * Outputs + v * kLanes)]);
      auto rest = hn::Zero(Longs());
      const auto part =
          hn::ReorderWidenMulAccumulate(Longs(), factors, weights, hn::Zero(Longs()), rest);
      sums_[v] = hn::Add(sums_[v], hn::RearrangeToOddPlusEven(part, rest));
    }
  }

  HWY_INLINE Units<Outputs> units() const {
    const hn::Rebind<std::int16_t, Longs> half;
    Units<Outputs> units;
    for (int v = 0; v < kVectors; ++v) {
      const auto unit = hn::Clamp(hn::ShiftRight<kWeightBits>(sums_[v]), hn::Zero(Longs()),
                                  hn::Set(Longs(), kUnitOne));
      hn::Store(hn::DemoteTo(half, unit), half, &units[v * kLanes]);
    }
    return units;
  }

 private:
  static constexpr int kLanes = hn::MaxLanes(Longs());
  static constexpr int kVectors = Outputs / kLanes;

  const Layer<Inputs, Outputs>& layer_;
  std::array<hn::Vec<Longs>, kVectors> sums_;
};

HWY_FLATTEN Score evaluate(const Network& network, Evaluator::State& state,
                           const Position& position) {
  const Features features = Features::of(position);
  const Changes changes(network, std::exchange(state.features, features), features);
  const Network::Head& head = network.heads[features.phase()];

  Units<kSums> products;
  std::array<std::uint64_t, 2> live{};
  for (int half = 0; half < 2; ++half) {
    const int view = index_of(position.mover) ^ half;
    live[half] = update_view(changes.in_view(view), state.sums[view], &products[half * kHalf]);
  }

  // Most products are zero, and cost nothing.
  Totals narrow(head.narrow);
  for (int half = 0; half < 2; ++half) {
    for (std::uint64_t rest = live[half]; rest != 0; rest &= rest - 1) {
      narrow.add_pair(products, half * kHalf / 2 + std::countr_zero(rest));
    }
  }

  const Units<kNarrow> narrow_units = narrow.units();
  Totals wide(head.wide);
  for (int pair = 0; pair < kNarrow / 2; ++pair) wide.add_pair(narrow_units, pair);

  const Units<kWide> wide_units = wide.units();
  std::int32_t output = head.last.biases[0];
  for (int i = 0; i < kWide; ++i) output += wide_units[i] * head.last.weights[i];
  return features.material(position.mover) + score_of_output(output);
}

Evaluator::Kernel evaluation_kernel() { return evaluate; }

#endif

}  // namespace gamechip::checkers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace gamechip::checkers {

HWY_EXPORT(evaluation_kernel);

Evaluator::Kernel Evaluator::fastest_kernel() { return HWY_DYNAMIC_DISPATCH(evaluation_kernel)(); }

}  // namespace gamechip::checkers

#endif
