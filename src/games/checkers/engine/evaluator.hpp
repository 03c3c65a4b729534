// The judgement of a position without search.
#pragma once

#include <array>
#include <vector>

#include "games/checkers/engine/network.hpp"

namespace gamechip::checkers {

/// No evaluation is further from zero.
inline constexpr Score kLargestEvaluation = 30 * kMan;

/// Runs the network. It keeps the sums of the last position and changes them only for the pieces
/// that differ, so it is quickest on positions that are alike, as those of a search are. It also
/// remembers its recent answers, since half of a search's questions are repeats. The answers depend
/// neither on the order of the questions nor on the processor.
class Evaluator {
 public:
  struct State {
    alignas(64) std::array<Network::Sums, 2> sums;  ///< In Black's view and in White's.
    Features features;
  };
  using Kernel = Score (*)(const Network&, State&, const Position&);

  /// For the widest vectors that this processor has.
  static Kernel fastest_kernel();
  /// The definition, in plain arithmetic.
  static Score plain_kernel(const Network& network, State& state, const Position& position);

  /// `network` must outlive it.
  explicit Evaluator(const Network& network, Kernel kernel = fastest_kernel())
      : state_{.sums = {network.biases, network.biases}}, network_(&network), kernel_(kernel) {}

  /// For the side to move, which should have no capture. It is the same when the board is turned
  /// and the colours are swapped.
  Score operator()(const Position& position) {
    const std::uint64_t hash = position.hash();
    std::uint64_t& answer = answers_[hash % kAnswers];
    if ((answer ^ hash) >> 16 != 0) {
      const Score score =
          std::clamp(kernel_(*network_, state_, position), -kLargestEvaluation, kLargestEvaluation);
      answer = hash >> 16 << 16 | static_cast<std::uint16_t>(score);
    }
    return static_cast<std::int16_t>(answer);
  }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&answers_[hash % kAnswers]); }

 private:
  static constexpr std::size_t kAnswers = 1 << 16;

  State state_;
  const Network* network_;
  Kernel kernel_;
  /// Each is a hash, with a score in place of the 16 bits that its index tells.
  std::vector<std::uint64_t> answers_ = std::vector<std::uint64_t>(kAnswers);
};

/// The score for the output of the network's last layer.
constexpr Score score_of_output(std::int32_t output) {
  return static_cast<Score>(std::int64_t{output} * kMan / (std::int64_t{kUnitOne} * kWeightOne));
}

}  // namespace gamechip::checkers
