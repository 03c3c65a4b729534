// A position as a search sees it, and the positions that a move may lead to.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/ppm/belief.hpp"

namespace gamechip::ppm {

/// The eight plays in the order that breaks ties, then the skip.
inline constexpr std::array kMoves{kPlays[0], kPlays[1], kPlays[2], kPlays[3],   kPlays[4],
                                   kPlays[5], kPlays[6], kPlays[7], Move::skip()};

inline constexpr std::size_t kInView = 3;

/// The digits that are known, the next to be played first.
using KnownDigits = std::span<const std::uint8_t>;

/// A hasty player takes the largest regular reward without a thought on this share of its moves,
/// and plays perfectly on the rest.
inline constexpr float kHaste = 0.5F;

/// Which player, if any, is taken to be hasty.
enum class Hasty : std::uint8_t { kNeither, kMover, kOther };

/// All that both players know, but for the digits in view. Points are seen from the player to move.
struct Node {
  Belief belief;
  Displays displays;
  std::int16_t mine = 0;
  std::int16_t theirs = 0;
  Hasty hasty = Hasty::kNeither;

  static Node of(const View& view) {
    return {belief_after(view.plays), view.now.displays,
            static_cast<std::int16_t>(view.now.my_points()),
            static_cast<std::int16_t>(view.now.their_points())};
  }
};

/// One way in which a move may turn out. In `next`, `mine` is still the mover's.
struct Outcome {
  Node next;
  float chance = 1;
  bool moves_again = false;

  constexpr bool wins() const { return next.mine > kPointsLimit; }
  /// The position for whoever moves next.
  constexpr Node turned() const {
    if (moves_again) return next;
    constexpr std::array kSwapped{Hasty::kNeither, Hasty::kOther, Hasty::kMover};
    return {next.belief, next.displays, next.theirs, next.mine,
            kSwapped[static_cast<int>(next.hasty)]};
  }
};

/// What `move` does with the digit `rd` if it earns no code reward, with nothing learned from that.
constexpr Outcome plain_outcome(const Node& node, int rd, Move move) {
  if (move.is_skip()) return {node};
  const Effect effect = effect_of(node.displays, rd, move);
  Outcome plain{node, 1, effect.adjacency > 0};
  plain.next.displays = node.displays.with(move.position, effect.digit);
  plain.next.mine = static_cast<std::int16_t>(node.mine + effect.regular_reward());
  return plain;
}

/// Whether `move`, which has this plain outcome, might earn a code reward.
constexpr bool tries_the_code(Move move, const Outcome& plain) {
  return !move.is_skip() && move.position < kCodePositions &&
         plain.next.belief[move.position].allows(plain.next.displays[move.position]);
}

/// Calls `visit` with each outcome of `move` with the digit `rd`, for as long as it returns true:
/// no code reward, then the reward for one digit, then that for the whole code.
template <class Visit>
constexpr void for_each_outcome(const Node& node, int rd, Move move, Visit visit) {
  const Outcome plain = plain_outcome(node, rd, move);
  if (!tries_the_code(move, plain)) {
    visit(plain);
    return;
  }
  const int at = move.position;
  const int digit = plain.next.displays[at];
  const float hit = node.belief[at].chance_of(digit);
  const float partner_shows = node.belief[1 - at].chance_of(node.displays[1 - at]);
  const std::array chances{1 - hit, hit * (1 - partner_shows), hit * partner_shows};
  const std::array rewards{0, 8 * digit, plain.next.displays.bits & 0xFF};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    if (chances[i] == 0) continue;
    Outcome outcome = plain;
    outcome.chance = chances[i];
    outcome.next.belief = learn(node.belief, node.displays, at, digit, rewards[i]);
    outcome.next.mine = static_cast<std::int16_t>(plain.next.mine + rewards[i]);
    if (!visit(outcome)) return;
  }
}

}  // namespace gamechip::ppm
