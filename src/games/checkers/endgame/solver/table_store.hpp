// The tables as the solver holds them in memory, a byte for each index.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "games/checkers/endgame/material.hpp"
#include "games/checkers/endgame/value.hpp"
#include "games/checkers/movegen.hpp"

namespace gamechip::checkers::endgame {

/// The higher the entry, the better for the side that moves into the position.
using Entry = std::uint8_t;
inline constexpr Entry kHole = 0;
inline constexpr Entry kWonByCapture = 1;
inline constexpr Entry kWon = 2;
inline constexpr Entry kDrawnByCapture = 3;
inline constexpr Entry kDrawn = 4;
inline constexpr Entry kLostByCapture = 5;
/// The plies to progress are added to it.
inline constexpr Entry kLost = 6;

constexpr Value value_of(Entry entry) {
  if (entry >= kLostByCapture) return Value::kLoss;
  if (entry >= kDrawnByCapture) return Value::kDraw;
  return entry == kHole ? Value::kUnknown : Value::kWin;
}

class TableStore {
 public:
  /// Makes a table of holes. Threads may add different tables at once.
  std::span<Entry> add(Material material) {
    return tables_[material.key()] = std::vector<Entry>(material.size());
  }
  void drop(Material material) { tables_[material.key()] = std::vector<Entry>(); }

  std::span<Entry> operator[](Material material) { return tables_[material.key()]; }
  std::span<const Entry> operator[](Material material) const { return tables_[material.key()]; }

  /// The entry of a position in which Black must capture. All smaller tables must be here.
  Entry after_captures(const Position& position) const {
    Entry best = kHole;
    Generator<kBlack>(position).for_each([&](Move move) {
      const Position next = position.after<kBlack>(move);
      const Material material = Material::of(next);
      const bool wiped_out = next.of(kWhite) == 0;
      best = std::max(best, wiped_out ? kLost : (*this)[material][material.index_of(next)]);
    });
    if (best >= kLostByCapture) return kWonByCapture;
    return best >= kDrawnByCapture ? kDrawnByCapture : kLostByCapture;
  }

 private:
  std::vector<std::vector<Entry>> tables_{Material::kKeys};
};

}  // namespace gamechip::checkers::endgame
