// Expectimax over the digits in view. The players choose; chance decides whether a digit that may
// be in the code is. Alpha-beta prunes the choices, and Ballard's Star1 the chances.
#pragma once

#include <algorithm>
#include <concepts>
#include <span>

#include "games/ppm/node.hpp"
#include "games/ppm/strategies.hpp"

namespace gamechip::ppm {

/// A value runs from -1, a certain loss for the player to move, to 1.
inline constexpr float kWin = 1;

/// Judges a position in which no digit is known yet.
template <class E>
concept Evaluation = requires(const E& evaluate, const Node& node) {
  { evaluate(node) } -> std::same_as<float>;
};

struct Choice {
  Move move;
  float value = 0;
};

/// Adding to a 0 is the direct play over again.
constexpr bool repeats_direct(Move move, const Node& node) {
  return move.is_add() && node.displays[move.position] == 0;
}

/// A value inside (alpha, beta) is exact; any other is a bound on the side on which it fell.
template <Evaluation E>
class Search {
 public:
  explicit Search(const E& evaluate) : evaluate_(evaluate) {}

  /// The best move for the first of `digits`, which must not be empty. Ties go by kMoves.
  Choice choose(const Node& node, KnownDigits digits) const {
    Choice best{kMoves.front(), value_of(kMoves.front(), node, digits)};
    for (const Move move : std::span(kMoves).subspan(1)) {
      const float value = value_of(move, node, digits, best.value);
      if (value > best.value) best = {move, value};
    }
    return best;
  }

  float value_of(const Node& node, KnownDigits digits, float alpha = -kWin,
                 float beta = kWin) const {
    if (node.hasty != Hasty::kMover) {
      const Move first = likely_best(node, digits.front());
      return improve_on({first, value_of(first, node, digits, alpha, beta)}, node, digits, alpha,
                        beta);
    }
    const Move grab = greedy({node.displays, {digits.front()}});
    const float grabbed = value_of(grab, node, digits);
    const float low = (alpha - kHaste * grabbed) / (1 - kHaste);
    const float high = (beta - kHaste * grabbed) / (1 - kHaste);
    const float best = improve_on({grab, grabbed}, node, digits, low, high);
    const float value = kHaste * grabbed + (1 - kHaste) * best;
    if (best <= low) return std::min(alpha, value);
    return best >= high ? std::max(beta, value) : value;
  }

  float value_of(Move move, const Node& node, KnownDigits digits, float alpha = -kWin,
                 float beta = kWin) const {
    const Outcome plain = plain_outcome(node, digits.front(), move);
    if (!tries_the_code(move, plain)) return value_of(plain, digits.subspan(1), alpha, beta);

    float sum = 0;
    float unseen = 1;  // The chance of the outcomes that are not in the sum.
    for_each_outcome(node, digits.front(), move, [&](const Outcome& outcome) {
      unseen -= outcome.chance;
      const float low = (alpha - sum - unseen * kWin) / outcome.chance;
      const float high = (beta - sum + unseen * kWin) / outcome.chance;
      const float value = value_of(outcome, digits.subspan(1), low, high);
      sum += outcome.chance * value;
      if (value <= low) sum = std::min(alpha, sum + unseen * kWin);
      if (value >= high) sum = std::max(beta, sum - unseen * kWin);
      return low < value && value < high;
    });
    return sum;
  }

  /// To the player who made the move. `digits` are those that follow it.
  float value_of(const Outcome& outcome, KnownDigits digits, float alpha = -kWin,
                 float beta = kWin) const {
    // A win is worth a trace less for each move that it takes, so that it is never put off.
    if (outcome.wins()) return kWin - kCostOfDelay * static_cast<float>(kInView - digits.size());
    const Node next = outcome.turned();
    if (digits.empty()) return outcome.moves_again ? evaluate_(next) : -evaluate_(next);
    return outcome.moves_again ? value_of(next, digits, alpha, beta)
                               : -value_of(next, digits, -beta, -alpha);
  }

 private:
  static constexpr float kCostOfDelay = 0x1p-20F;

  /// The value of the best move, given that of one of them.
  float improve_on(Choice first, const Node& node, KnownDigits digits, float alpha,
                   float beta) const {
    float best = first.value;
    for (const Move move : kMoves) {
      if (best >= beta) break;
      if (move == first.move || repeats_direct(move, node)) continue;
      best = std::max(best, value_of(move, node, digits, std::max(alpha, best), beta));
    }
    return best;
  }

  /// A guess, since trying a good move first prunes the most.
  static Move likely_best(const Node& node, int rd) {
    constexpr int kAnotherMove = 16;
    Move best;
    int highest = -1;
#pragma GCC unroll 8
    for (const Move play : kPlays) {
      const Effect effect = effect_of(node.displays, rd, play);
      int promise = effect.regular_reward() + (effect.adjacency > 0 ? kAnotherMove : 0);
      if (play.position < kCodePositions && node.belief[play.position].digit() == effect.digit) {
        promise += 8 * effect.digit;
      }
      if (promise > highest) best = play;
      highest = std::max(highest, promise);
    }
    return best;
  }

  const E& evaluate_;
};

}  // namespace gamechip::ppm
