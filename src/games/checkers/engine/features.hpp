// A position as the network sees it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "games/checkers/position.hpp"
#include "games/checkers/score.hpp"

namespace gamechip::checkers {

/// An input for each kind of piece on each square.
inline constexpr int kInputs = 4 * kSquares;
/// The network's last layers come in this many versions, each for some numbers of pieces.
inline constexpr int kPhases = 6;

/// The inputs that are on, as Black sees the board: a word for the men and one for the kings, each
/// with Black's 32 squares below White's.
struct Features {
  std::array<std::uint64_t, 2> words{};

  static constexpr Features of(const Position& position) {
    const std::uint64_t all = packed(position.of(kBlack)) | packed(position.of(kWhite)) << kSquares;
    const std::uint64_t crowned = packed(position.kings);
    const std::uint64_t kings = all & (crowned | crowned << kSquares);
    return {{all ^ kings, kings}};
  }

  /// The same input as White sees it: the board turned round, and the colours swapped.
  static constexpr int turned(int input) { return input ^ 63; }

  constexpr int phase() const {
    constexpr std::array<std::uint8_t, 21> kByPieces{0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2,
                                                     2, 3, 3, 3, 4, 4, 4, 4, 5, 5};
    return kByPieces[std::min(count(words[0]) + count(words[1]), 20)];
  }

  /// The side's lead in pieces. The network learns what to add to it.
  constexpr Score material(Seat side) const {
    constexpr Score kKing = kMan * 5 / 4;
    const auto lead = [](std::uint64_t word) { return count(word) - 2 * count(word >> kSquares); };
    const Score score = kMan * lead(words[0]) + kKing * lead(words[1]);
    return side == kBlack ? score : -score;
  }

  constexpr bool empty() const { return (words[0] | words[1]) == 0; }

  /// Turns off the lowest input that is on, and returns it; or returns kInputs.
  constexpr int take_first() {
    const std::uint64_t men = words[0];
    const int input = men != 0 ? std::countr_zero(men) : 64 + std::countr_zero(words[1]);
    words[0] &= men - 1;
    words[1] &= words[1] - static_cast<std::uint64_t>(men == 0);
    return input;
  }

  /// The inputs that are on here, and off in `other`.
  constexpr Features without(Features other) const {
    return {{words[0] & ~other.words[0], words[1] & ~other.words[1]}};
  }

  template <class Visit>
  constexpr void for_each(Visit&& visit) const {
    for (int word = 0; word < 2; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
        visit(64 * word + std::countr_zero(rest));
      }
    }
  }

  friend constexpr bool operator==(const Features&, const Features&) = default;

 private:
  /// Closes the gaps that a Bitboard has after every eight squares.
  static constexpr std::uint64_t packed(Bitboard set) {
    return (set & 0xFF) | (set >> 1 & 0xFF00) | (set >> 2 & 0xFF0000) | (set >> 3 & 0xFF000000);
  }
};

}  // namespace gamechip::checkers
