// What the rewards so far have shown about the hidden code.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/ppm/view.hpp"

namespace gamechip::ppm {

/// The values that one digit of the code may still have, all equally likely. It is never empty.
class Candidates {
 public:
  /// 1 to F, as the machine deals them.
  constexpr Candidates() = default;
  static constexpr Candidates only(int digit) {
    Candidates one;
    one.set_ = static_cast<std::uint16_t>(1 << digit);
    one.count_ = 1;
    one.sum_ = static_cast<std::uint8_t>(digit);
    return one;
  }

  constexpr bool allows(int digit) const { return (set_ >> digit & 1) != 0; }
  constexpr int count() const { return count_; }
  constexpr int sum() const { return sum_; }
  constexpr bool known() const { return count_ == 1; }
  /// The digit if it is known, else 0.
  constexpr int digit() const { return known() ? sum_ : 0; }
  constexpr float chance_of(int digit) const {
    return allows(digit) ? 1.0F / static_cast<float>(count_) : 0.0F;
  }

  /// With 1 to F all ruled out, the code was set by hand and the digit is 0.
  constexpr Candidates without(int digit) const {
    if (!allows(digit)) return *this;
    if (known()) return only(0);
    Candidates rest = *this;
    rest.set_ ^= static_cast<std::uint16_t>(1 << digit);
    rest.count_ -= 1;
    rest.sum_ -= static_cast<std::uint8_t>(digit);
    return rest;
  }

  bool operator==(const Candidates&) const = default;

 private:
  std::uint16_t set_ = 0xFFFE;
  std::uint8_t count_ = 15;
  std::uint8_t sum_ = 15 * 16 / 2;
};

/// By position. No reward ties one digit to the other, so two sets hold all that is known.
using Belief = std::array<Candidates, kCodePositions>;

/// The belief once `digit`, put on the code position `position` of `before`, has earned
/// `code_reward`. No reward rules the digit out. Eight times the digit confirms it, and rules out
/// what the other display shows. Any other reward is the whole code.
constexpr Belief learn(Belief belief, Displays before, int position, int digit, int code_reward) {
  const int partner = 1 - position;
  if (code_reward == 0) {
    belief[position] = belief[position].without(digit);
  } else {
    belief[position] = Candidates::only(digit);
    belief[partner] = code_reward == 8 * digit ? belief[partner].without(before[partner])
                                               : Candidates::only(before[partner]);
  }
  return belief;
}

/// What both players' plays have shown.
constexpr Belief belief_after(std::span<const ScoredPlay> plays) {
  Belief belief;
  for (const ScoredPlay& play : plays) {
    if (play.position >= kCodePositions) continue;
    belief =
        learn(belief, play.before.displays, play.position, play.effect.digit, play.code_reward);
  }
  return belief;
}

}  // namespace gamechip::ppm
