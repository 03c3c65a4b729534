// Which table holds a position, and where in it.
//
// A table has every position with one material. Each side's pieces are numbered as that side sees
// them, from its own back row, so one table serves both colours. The mover's men, the enemy's men,
// the mover's kings and the enemy's kings are the four digits of an index. Each digit ignores the
// others, so some indexes put two pieces on a square; these holes cost next to nothing on disk.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "games/checkers/position.hpp"

namespace gamechip::checkers::endgame {

inline constexpr int kFewestPieces = 2;
inline constexpr int kMostPieces = 6;
/// A man never stands on the row that crowns it.
inline constexpr int kSquaresOfMen = kSquares - 4;

/// kChoose[k][n] is the number of ways to choose k of n.
inline constexpr auto kChoose = [] {
  std::array<std::array<std::uint32_t, kSquares + 1>, kMostPieces> choose{};
  choose[0].fill(1);
  for (int k = 1; k < kMostPieces; ++k) {
    for (int n = 1; n <= kSquares; ++n) choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
  }
  return choose;
}();

/// The place of a set among all sets of its size, in colexicographic order as `Owner` sees the
/// board. Advancing a piece always raises it.
template <Seat Owner>
constexpr std::uint32_t rank_of(Bitboard set) {
  constexpr int kLastIndex = bit_index(kSquares);
  constexpr int kUnusedBits = 63 - kLastIndex;
  std::uint32_t rank = 0;
  for (int k = 1; set != 0; ++k) {
    const int index = Owner == kBlack ? std::countr_zero(set) : std::countl_zero(set) - kUnusedBits;
    set ^= Bitboard{1} << (Owner == kBlack ? index : kLastIndex - index);
    rank += kChoose[k][square_of_index(index) - 1];
  }
  return rank;
}

/// One side's pieces.
struct PieceCounts {
  int men = 0;
  int kings = 0;

  constexpr int pieces() const { return men + kings; }
  constexpr std::uint32_t placements_of_men() const { return kChoose[men][kSquaresOfMen]; }
  constexpr std::uint32_t placements_of_kings() const { return kChoose[kings][kSquares]; }
  constexpr PieceCounts crowned() const { return {men - 1, kings + 1}; }

  friend constexpr bool operator==(PieceCounts, PieceCounts) = default;
};

/// Both sides have a piece, and together they have at most kMostPieces.
struct Material {
  static constexpr int kKeys = kMostPieces * kMostPieces * kMostPieces * kMostPieces;

  PieceCounts mover;
  PieceCounts enemy;

  static constexpr Material of(const Position& position) {
    const auto pieces = [&](Seat side) {
      return PieceCounts{count(position.men_of(side)), count(position.kings_of(side))};
    };
    return {pieces(position.mover), pieces(other(position.mover))};
  }

  /// Every material of up to so many pieces, by pieces and then by men. So captures and crownings
  /// lead only to earlier ones.
  static std::vector<Material> up_to(int pieces);

  constexpr int pieces() const { return mover.pieces() + enemy.pieces(); }
  constexpr int men() const { return mover.men + enemy.men; }
  /// With the other side to move.
  constexpr Material swapped() const { return {enemy, mover}; }
  /// A different number below kKeys for each.
  constexpr int key() const {
    return ((mover.men * kMostPieces + mover.kings) * kMostPieces + enemy.men) * kMostPieces +
           enemy.kings;
  }
  /// "2m1k-0m3k": the mover's men and kings, then the enemy's.
  std::string name() const;

  /// The indexes that share a placement of all the men. They are consecutive.
  constexpr std::size_t cell_size() const {
    return std::size_t{mover.placements_of_kings()} * enemy.placements_of_kings();
  }
  constexpr std::size_t cell_start(std::size_t mover_men, std::size_t enemy_men) const {
    return (mover_men * enemy.placements_of_men() + enemy_men) * cell_size();
  }
  /// The number of indexes, holes included.
  constexpr std::size_t size() const { return cell_start(mover.placements_of_men(), 0); }

  /// For a position that has this material.
  constexpr std::size_t index_of(const Position& position) const {
    return position.mover == kBlack ? index_for<kBlack>(position) : index_for<kWhite>(position);
  }

  friend constexpr bool operator==(Material, Material) = default;

 private:
  template <Seat Mover>
  constexpr std::size_t index_for(const Position& position) const {
    constexpr Seat kEnemy = other(Mover);
    return cell_start(rank_of<Mover>(position.men_of(Mover)),
                      rank_of<kEnemy>(position.men_of(kEnemy))) +
           std::size_t{rank_of<Mover>(position.kings_of(Mover))} * enemy.placements_of_kings() +
           rank_of<kEnemy>(position.kings_of(kEnemy));
  }
};

}  // namespace gamechip::checkers::endgame
