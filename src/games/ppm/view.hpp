// All that a Ppm player may know. It is what the chip's player socket carries, so it has no place
// for the code or for any digit past R2D.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/game.hpp"
#include "games/ppm/rules.hpp"

namespace gamechip::ppm {

/// What both players see before a move.
struct Situation {
  Displays displays;
  std::array<std::uint8_t, 3> digits{};  ///< RD, R1D and R2D.
  std::array<int, 2> points{};           ///< By seat.
  Seat mover = Seat::kFirst;

  int rd() const { return digits[0]; }
  int my_points() const { return points[index_of(mover)]; }
  int their_points() const { return points[index_of(other(mover))]; }
  Effect effect(Move play) const { return effect_of(displays, rd(), play); }
  bool operator==(const Situation&) const = default;
};

/// A play that was made. Skips leave none.
struct ScoredPlay {
  Situation before;
  int position = 0;
  Effect effect;
  int code_reward = 0;

  int reward() const { return effect.regular_reward() + code_reward; }
  bool operator==(const ScoredPlay&) const = default;
};

struct View {
  Situation now;
  std::span<const ScoredPlay> plays;  ///< By both players, oldest first.
};

}  // namespace gamechip::ppm
