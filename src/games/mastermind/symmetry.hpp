// Guesses that are bound to do equally well, so that a search need try only one of them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/mastermind/rules.hpp"

namespace gamechip::mastermind {

/// Moves the pegs and renames the colours. Done to both guess and secret, it changes no hint.
struct Relabelling {
  std::array<std::uint8_t, kMaxPegs> peg{};
  std::array<std::uint8_t, kMaxColors> digit{};

  Code operator()(Code code, int pegs) const {
    std::uint32_t bits = 0;
    for (int from = 0; from < pegs; ++from) {
      bits |= std::uint32_t{digit[code.digit(from)]} << (4 * peg[from]);
    }
    return {bits};
  }
};

/// The relabellings that map a set of secrets onto itself. They come from the set alone, not from
/// the guesses that led to it, and each is checked against every secret before it is used.
class Symmetry {
 public:
  /// `secrets` is sorted.
  Symmetry(const Rules& rules, std::span<const Code> secrets);

  /// Drops each guess that is equivalent to an earlier one. Where a guess has colours that no
  /// secret has, the list must also hold the same guess with the lowest such colour for them all.
  void keep_distinct(std::vector<Code>& guesses) const;

 private:
  Rules rules_;
  std::vector<Relabelling> generators_;
  unsigned redundant_digits_ = 0;  // A bit for each.
};

}  // namespace gamechip::mastermind
