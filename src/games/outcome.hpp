// The value of a position in a solved game.
#pragma once

#include <cstdint>
#include <string_view>

namespace gamechip {

/// For the player to move, if both play perfectly. A later one is better.
enum class Outcome : std::int8_t { kLoss = -1, kDraw = 0, kWin = 1 };

/// The same for the other player.
constexpr Outcome operator-(Outcome outcome) {
  return static_cast<Outcome>(-static_cast<int>(outcome));
}

constexpr std::string_view name_of(Outcome outcome) {
  if (outcome == Outcome::kDraw) return "draw";
  return outcome == Outcome::kWin ? "win" : "loss";
}

}  // namespace gamechip
