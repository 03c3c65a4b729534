// Seeded randomness that is the same on every platform, which <random>'s distributions are not.
#pragma once

#include <cassert>
#include <cstdint>
#include <limits>

namespace gamechip {

/// The SplitMix64 generator: one word of state, so it is free to copy and to seed.
class Random {
 public:
  using result_type = std::uint64_t;

  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  /// The generator for one of the many independent uses of a seed, such as game number `stream`.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed) + stream)) {}

  constexpr result_type operator()() { return mix(state_ += 0x9E3779B97F4A7C15); }

  /// Uniform in [0, bound). The bias, under bound / 2^64, is too small to measure.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    assert(bound > 0);
    return static_cast<Integer>((*this)() % static_cast<std::uint64_t>(bound));
  }

  /// Uniform in [0, 1).
  constexpr double fraction() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

 private:
  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace gamechip
