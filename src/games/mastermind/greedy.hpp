// The strategies that look one guess ahead, at the parts into which it splits the possible secrets.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/mastermind/kernels.hpp"

namespace gamechip::mastermind {

enum class Criterion : std::uint8_t {
  kLargestPart,   ///< Knuth's: the smallest largest part.
  kEntropy,       ///< The most information.
  kExpectedSize,  ///< The smallest part on average.
  kMostParts,
};

/// Any thread may use it.
class GreedyChooser {
 public:
  /// Chooses among `guesses`, which are sorted and include every secret that choose() is given.
  GreedyChooser(const Rules& rules, Criterion criterion, std::vector<Code> guesses);

  /// The best guess for these sorted secrets. Ties go to a possible secret, then to the lowest.
  Code choose(std::span<const Code> secrets) const;

 private:
  struct Choice {
    Code guess;
    std::uint64_t penalty;
  };

  /// Replaces `best` with the first guess that beats it by the most. Stops on reaching `floor`.
  void improve(Choice& best, std::span<const Code> guesses, std::span<const GuessTile> tiles,
               std::span<const Code> secrets, std::uint64_t floor) const;
  template <class Size>
  void improve(Choice& best, std::span<const Code> guesses, const PartSizes<Size>& sizes) const;
  std::uint64_t least_penalty(std::size_t secrets, std::size_t parts) const;

  Rules rules_;
  Criterion criterion_;
  std::vector<Code> guesses_;
  std::vector<GuessTile> tiles_;
  std::vector<std::uint64_t> penalty_of_size_;  // For the criteria that are sums over the parts.
};

}  // namespace gamechip::mastermind
