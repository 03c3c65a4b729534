#include "games/checkers/evaluation.hpp"

#include <algorithm>

namespace gamechip::checkers {
namespace {

/// A term's worth with a full board and with an empty one. Between them it is blended.
struct Tapered {
  int early = 0;
  int late = 0;

  constexpr Tapered operator*(int times) const { return {early * times, late * times}; }
  constexpr Tapered& operator+=(Tapered more) {
    early += more.early;
    late += more.late;
    return *this;
  }
};

constexpr int kFullBoard = 24;

// Material is worth more on an emptier board, so the side that is ahead seeks exchanges.
constexpr Tapered kManValue{92, 120};
constexpr Tapered kKingValue{125, 160};
constexpr Tapered kAdvance{-2, 3};  // Each row. Early on, waiting moves in hand count for more.
constexpr Tapered kCentralMan{6, 1};
constexpr Tapered kEdgeMan{-2, -2};
constexpr Tapered kSupportedMan{2, 1};
constexpr Tapered kDogHole{-8, -6};
constexpr Tapered kRunaway{22, 14};
constexpr Tapered kLopsided{-2, -1};
constexpr Tapered kSafeStep{2, 3};
constexpr Tapered kCentralKing{8, 8};
constexpr Tapered kEdgeKing{-6, -6};
constexpr Tapered kTrappedKing{-25, -25};
constexpr Tapered kGuard{2, 1};
constexpr Tapered kKingNearPrey{-4, 3};
constexpr Score kTurn = 2;

/// Squares as Black numbers them, turned round for White.
template <Seat Side, auto... Squares>
constexpr Bitboard kOwn = set_of((Side == kBlack ? Squares : kSquares + 1 - Squares)...);

constexpr Bitboard kCentre = set_of(10, 11, 14, 15, 18, 19, 22, 23);
constexpr Bitboard kSideEdges = set_of(4, 5, 12, 13, 20, 21, 28, 29);
constexpr Bitboard kRim = kSideEdges | crowning_row(kBlack) | crowning_row(kWhite);
constexpr Bitboard kLeftWing = set_of(1, 5, 6, 9, 13, 14, 17, 21, 22, 25, 29, 30);
constexpr Bitboard kRightWing = set_of(3, 4, 8, 11, 12, 16, 19, 20, 24, 27, 28, 32);

template <Seat Side>
constexpr Bitboard ahead_of(Bitboard set) {
  return (Side == kBlack ? shift(set, kDownLeft) | shift(set, kDownRight)
                         : shift(set, kUpLeft) | shift(set, kUpRight)) &
         kBoard;
}

/// The sum of the rows that the men have come, a binary digit at a time.
template <Seat Side>
int rows_advanced(Bitboard men) {
  constexpr Bitboard kOnes =
      range_of(5, 8) | range_of(13, 16) | range_of(21, 24) | range_of(29, 32);
  constexpr Bitboard kTwos = range_of(9, 16) | range_of(25, 32);
  constexpr Bitboard kFours = range_of(17, 32);
  constexpr Bitboard kTurned = Side == kBlack ? 0 : kBoard;
  return count(men & (kOnes ^ kTurned)) + 2 * count(men & (kTwos ^ kTurned)) +
         4 * count(men & (kFours ^ kTurned));
}

/// How hard the men on the back row make it to crown. The bridge, on 1 and 3, does most.
template <Seat Side>
int guard_strength(Bitboard men) {
  const auto holds = [men](Bitboard squares) { return (men & squares) == squares ? 1 : 0; };
  return 3 * holds(kOwn<Side, 1>) + 4 * holds(kOwn<Side, 2>) + 5 * holds(kOwn<Side, 3>) +
         4 * holds(kOwn<Side, 1, 3>) + 2 * holds(kOwn<Side, 2, 3, 7>);
}

/// The empty squares on which a piece of this side could not be jumped at once.
template <Seat Side>
Bitboard safe_squares(const Position& position) {
  const Bitboard empty = position.empty();
  Bitboard attacked = 0;
  for (const int diagonal : kDiagonals) {
    const bool enemy_men_can = (diagonal > 0) == (Side == kWhite);
    const Bitboard attackers =
        enemy_men_can ? position.of(other(Side)) : position.kings_of(other(Side));
    attacked |= shift(attackers, diagonal) & shift(empty, -diagonal);
  }
  return empty & ~attacked;
}

/// The men within three steps of a crown by squares that no enemy touches.
template <Seat Side>
Bitboard runaways(const Position& position) {
  const Bitboard enemy = position.of(other(Side));
  const Bitboard open = position.empty() & ~(ahead_of<other(Side)>(enemy) & ~kRim) &
                        ~(neighbours(enemy & position.kings) & ~kRim);
  Bitboard way = crowning_row(Side) & open;
  for (int step = 0; step < 2; ++step) way |= ahead_of<other(Side)>(way) & open;
  return ahead_of<other(Side)>(way) & position.men_of(Side);
}

template <Seat Side>
Tapered judge_men(const Position& position, Bitboard safe) {
  const Bitboard men = position.men_of(Side);
  const Bitboard enemy_men = position.men_of(other(Side));
  Tapered worth = kManValue * count(men);
  worth += kAdvance * rows_advanced<Side>(men);
  worth += kCentralMan * count(men & kCentre);
  worth += kEdgeMan * count(men & kSideEdges);
  worth += kSupportedMan * count(men & ahead_of<Side>(men));
  worth += kLopsided * std::abs(count(men & kLeftWing) - count(men & kRightWing));
  worth += kSafeStep * count(ahead_of<Side>(men) & safe);
  worth += kRunaway * count(runaways<Side>(position));
  if ((men & kOwn<Side, 28>) != 0 && (enemy_men & kOwn<Side, 32>) != 0) worth += kDogHole;
  if (enemy_men != 0) worth += kGuard * guard_strength<Side>(men);
  return worth;
}

template <Seat Side>
Tapered judge_kings(const Position& position, Bitboard safe) {
  const Bitboard kings = position.kings_of(Side);
  Tapered worth = kKingValue * count(kings);
  worth += kCentralKing * count(kings & kCentre);
  worth += kEdgeKing * count(kings & kRim);
  worth += kSafeStep * count(neighbours(kings) & safe);
  worth += kTrappedKing * count(kings & kRim & ~neighbours(safe));

  // The stronger side must close in, or it never wins before the draw rules say so.
  Bitboard near = position.of(other(Side));
  if (count(position.of(Side)) > count(near)) {
    near |= neighbours(near);
    for (int distance = 2; distance <= 5; ++distance) {
      near |= neighbours(near);
      worth += kKingNearPrey * count(kings & near);
    }
  }
  return worth;
}

template <Seat Side>
Tapered judge_side(const Position& position) {
  const Bitboard safe = safe_squares<Side>(position);
  Tapered worth = judge_men<Side>(position, safe);
  if (position.kings_of(Side) != 0) worth += judge_kings<Side>(position, safe);
  return worth;
}

}  // namespace

GAMECHIP_BITBOARD_KERNEL Score evaluate(const Position& position) {
  Tapered lead = judge_side<kBlack>(position);
  lead += judge_side<kWhite>(position) * -1;

  const int pieces = std::min(count(position.occupied()), kFullBoard);
  Score score = (lead.early * pieces + lead.late * (kFullBoard - pieces)) / kFullBoard;

  // A few pieces against as many, with kings on both sides, seldom come to anything.
  constexpr int kFewPieces = 8;
  if (pieces <= kFewPieces && count(position.of(kBlack)) * 2 == pieces &&
      position.kings_of(kBlack) != 0 && position.kings_of(kWhite) != 0) {
    score /= 2;
  }
  return kTurn + (position.mover == kBlack ? score : -score);
}

}  // namespace gamechip::checkers
