// The evaluation that `best` learned: a small neural network in whole numbers.
//
// A position switches on one input from each of a few groups. Their rows of weights are summed into
// the hidden units, whose positive parts are weighted into the log-odds of a win.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

#include "games/ppm/node.hpp"

namespace gamechip::ppm {

/// The number of inputs in each group, in the order of active_inputs().
inline constexpr std::array kGroupSizes{256, 256, 256, 256, 256, 64, 256, 256, 256, 48, 48, 48, 48};
inline constexpr int kInputs = std::accumulate(kGroupSizes.begin(), kGroupSizes.end(), 0);
using ActiveInputs = std::array<int, kGroupSizes.size()>;

/// The inputs that an unfinished game switches on.
[[gnu::always_inline]] constexpr ActiveInputs active_inputs(const Node& node) {
  const Displays pd = node.displays;
  const auto same = [&](int a, int b) { return static_cast<int>(pd[a] == pd[b]); };
  const auto code_state = [&](int at) {
    return 2 * static_cast<int>(node.belief[at].known()) +
           static_cast<int>(node.belief[at].allows(pd[at]));
  };
  const int hasty = 16 * static_cast<int>(node.hasty);
  ActiveInputs inputs{
      // Each player's points. The trainer relies on these coming first.
      node.mine, node.theirs,
      // Each pair of neighbours, and which displays are equal.
      pd.bits & 0xFF, pd.bits >> 4 & 0xFF, pd.bits >> 8,
      same(0, 1) | same(1, 2) << 1 | same(2, 3) << 2 | same(0, 2) << 3 | same(1, 3) << 4 |
          same(0, 3) << 5,
      // Each known code digit beside its display, and how near the whole code is to being paid.
      16 * node.belief[0].digit() + pd[0], 16 * node.belief[1].digit() + pd[1],
      16 * node.belief[1].digit() + 4 * code_state(1) + code_state(0),
      // How many candidates are left, and how large they are, apart for each value of `hasty`.
      hasty + node.belief[0].count(), hasty + node.belief[0].sum() / 8,
      hasty + node.belief[1].count(), hasty + node.belief[1].sum() / 8};
  int first = 0;
#pragma GCC unroll 16
  for (std::size_t group = 0; group < inputs.size(); ++group) {
    inputs[group] += first;
    first += kGroupSizes[group];
  }
  return inputs;
}

/// 1 / (1 + e^-x), from a table that is the same on every platform, as std::exp is not.
float logistic(float log_odds);

struct Network {
  static constexpr int kHidden = 32;
  /// A weight of 1.
  static constexpr int kUnit = 512;
  /// No weight is larger than this, so the sums cannot overflow.
  static constexpr int kLargestWeight = 4 * kUnit;
  using Row = std::array<std::int16_t, kHidden>;

  std::array<Row, 3> outputs;  ///< By Node::hasty.
  std::array<Row, kInputs> rows;

  /// The value of the position to the player to move, in (-1, 1).
  float operator()(const Node& node) const;
  bool operator==(const Network&) const = default;
};

/// The network in weights.inc, which trainer/ writes.
const Network& trained_network();

}  // namespace gamechip::ppm
