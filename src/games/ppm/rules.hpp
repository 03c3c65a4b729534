// Ppm, the Polytechnic Playing Machine: what a play on the four displays is worth.
//
// A play puts the turn's random digit on a display, or adds it there modulo 16. The digit that
// results earns its own value, doubled for each equal display in an unbroken run through it, and a
// further reward if it is that display's digit of a hidden code. docs/machines/ppm.md has the whole
// rules.
#pragma once

#include <array>
#include <cstdint>

namespace gamechip::ppm {

inline constexpr int kPositions = 4;
/// PD1 and PD0 have a code digit each.
inline constexpr int kCodePositions = 2;
/// The first player past this wins.
inline constexpr int kPointsLimit = 255;

/// Hex digits packed as in the chip, with position 0 (the rightmost) in the lowest four bits.
template <class Word>
struct Nibbles {
  Word bits = 0;

  constexpr int operator[](int position) const { return bits >> (4 * position) & 0xF; }
  constexpr Nibbles with(int position, int digit) const {
    const int shift = 4 * position;
    return {static_cast<Word>((bits & ~(0xF << shift)) | digit << shift)};
  }
  bool operator==(const Nibbles&) const = default;
};

using Displays = Nibbles<std::uint16_t>;
using Code = Nibbles<std::uint8_t>;

struct Move {
  enum class Kind : std::uint8_t { kDirect, kAdd, kSkip };

  Kind kind = Kind::kSkip;
  std::uint8_t position = 0;

  static constexpr Move direct(int at) { return {Kind::kDirect, static_cast<std::uint8_t>(at)}; }
  static constexpr Move add(int at) { return {Kind::kAdd, static_cast<std::uint8_t>(at)}; }
  static constexpr Move skip() { return {}; }

  constexpr bool is_add() const { return kind == Kind::kAdd; }
  constexpr bool is_skip() const { return kind == Kind::kSkip; }
  bool operator==(const Move&) const = default;
};

/// The eight plays in the order that breaks ties: the rightmost position, then the direct play.
inline constexpr std::array kPlays{Move::direct(0), Move::add(0), Move::direct(1), Move::add(1),
                                   Move::direct(2), Move::add(2), Move::direct(3), Move::add(3)};

/// What a play does, as far as a player can tell without the code.
struct Effect {
  int digit = 0;      ///< BRWD: what the display will show.
  int adjacency = 0;  ///< NSD: the equal displays in a run through it. Any gives another move.

  /// RWD.
  constexpr int regular_reward() const { return digit << adjacency; }
  bool operator==(const Effect&) const = default;
};

constexpr int adjacency(Displays displays, int position, int digit) {
  int count = 0;
  for (int left = position + 1; left < kPositions && displays[left] == digit; ++left) ++count;
  for (int right = position - 1; right >= 0 && displays[right] == digit; --right) ++count;
  return count;
}

/// The effect of `play`, which is not a skip, with the random digit `rd`.
constexpr Effect effect_of(Displays displays, int rd, Move play) {
  const int digit = play.is_add() ? (displays[play.position] + rd) & 0xF : rd;
  return {digit, adjacency(displays, play.position, digit)};
}

/// CODERWD, for putting `digit` on `position`. It comes on top of the regular reward.
constexpr int code_reward(Code code, Displays displays, int position, int digit) {
  if (position >= kCodePositions || digit != code[position]) return 0;
  const int partner = 1 - position;
  return displays[partner] == code[partner] ? code.bits : 8 * digit;
}

}  // namespace gamechip::ppm
